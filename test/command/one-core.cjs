// Preloaded into the command, which then plays on one thread.
require("node:os").availableParallelism = () => 1;
