def agent(observation, configuration) -> int:
    """In Kaggle's form: goes round rock, paper and scissors."""
    return observation.step % configuration.signs
