// Stored objects are found by these names.

export { ClassObject as Tournament } from "./objects/class";
export { LabObject as Lab } from "./objects/lab";
export { RoomObject as Room } from "./objects/room";
export { app as default } from "./routes/app";
