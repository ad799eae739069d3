import { measureCube } from "./cube";
import { describeMachine } from "./report";
import { measureRpsExpert } from "./rps-expert";

describeMachine();
measureRpsExpert();
measureCube();
