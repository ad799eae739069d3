export { Lab } from "./lab/lab";
export { Room } from "./room/room";
export { app as default } from "./routes/app";
