"""Tic-tac-toe as students of CS50 write it. The benchmark and the tests vary the four settings."""

import copy
import math
import random

PRUNES = False
OPENING = None
ACTIONS = set
SEES_DIAGONALS = True

X = "X"
O = "O"
EMPTY = None


def initial_state():
    return [[EMPTY, EMPTY, EMPTY], [EMPTY, EMPTY, EMPTY], [EMPTY, EMPTY, EMPTY]]


def player(board):
    crosses = sum(row.count(X) for row in board)
    noughts = sum(row.count(O) for row in board)
    return O if crosses > noughts else X


def actions(board):
    possible = []
    for i in range(3):
        for j in range(3):
            if board[i][j] == EMPTY:
                possible.append((i, j))
    return ACTIONS(possible)


def result(board, action):
    if action not in actions(board):
        raise Exception("Invalid action")
    after = copy.deepcopy(board)
    after[action[0]][action[1]] = player(board)
    return after


def winner(board):
    for i in range(3):
        if board[i][0] == board[i][1] == board[i][2] != EMPTY:
            return board[i][0]
        if board[0][i] == board[1][i] == board[2][i] != EMPTY:
            return board[0][i]
    if SEES_DIAGONALS and board[1][1] != EMPTY:
        if board[0][0] == board[1][1] == board[2][2] or board[0][2] == board[1][1] == board[2][0]:
            return board[1][1]
    return None


def terminal(board):
    return winner(board) is not None or all(cell != EMPTY for row in board for cell in row)


def utility(board):
    if winner(board) == X:
        return 1
    if winner(board) == O:
        return -1
    return 0


def max_value(board, limit):
    if terminal(board):
        return utility(board)
    value = -math.inf
    for action in actions(board):
        value = max(value, min_value(result(board, action), value))
        if PRUNES and value >= limit:
            break
    return value


def min_value(board, limit):
    if terminal(board):
        return utility(board)
    value = math.inf
    for action in actions(board):
        value = min(value, max_value(result(board, action), value))
        if PRUNES and value <= limit:
            break
    return value


def minimax(board):
    if terminal(board):
        return None
    if OPENING and board == initial_state():
        return random.choice(OPENING)
    if player(board) == X:
        return max(actions(board), key=lambda action: min_value(result(board, action), -math.inf))
    return min(actions(board), key=lambda action: max_value(result(board, action), math.inf))
