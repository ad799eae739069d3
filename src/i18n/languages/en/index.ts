import type { Direction } from "../../formats";
import advice from "./advice";
import schoolClass from "./class";
import contest from "./contest";
import { format } from "./grammar";
import marks from "./marks";
import play from "./play";
import refusals from "./refusals";
import rps from "./rps";
import teacher from "./teacher";
import tournament from "./tournament";
import work from "./work";
import workshop from "./workshop";

export default {
  code: "en",
  languageName: "English",
  direction: "ltr" as Direction,
  format,
  ...play,
  ...rps,
  ...tournament,
  ...schoolClass,
  ...contest,
  ...advice,
  ...workshop,
  ...work,
  ...marks,
  ...teacher,
  ...refusals,
};
