// Stored objects are found by these names.
export { LabObject as Lab } from "./objects/lab";
export { RoomObject as Room } from "./objects/room";
export { TournamentObject as Tournament } from "./objects/tournament";
export { app as default } from "./routes/app";
