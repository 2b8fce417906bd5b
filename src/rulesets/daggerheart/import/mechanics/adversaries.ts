import type { Table } from "./entry.ts";
import {
  all,
  always,
  boost,
  counter,
  gainFear,
  harmed,
  hasTokens,
  judged,
  least,
  loseHope,
  markStress,
  not,
  roll,
  stress,
  them,
  toggle,
  token,
  tokens,
  use,
} from "./words.ts";

const hits = always(roll("attack"));

/** Holds the commonest features of adversaries. Each adversary words them with its own name. */
export const ADVERSARIES: Table = {
  "Momentum#1gi7ko0#rfo6v#98wabp#1sqwt9b#h3fw0z#9rtb45#8j7txe#1ooqorm#x7387o#jisdb6#n4ga47#k1lipb#1s8ajkt#1qctefc#13zwqi6#168q3hh#1vw4r4g":
    [all(hits, gainFear(1))],
  "Terrifying#engtu6#1wm6xri#h87cbp#whaciu#xhuhni#63pbxu": [
    all(hits, gainFear(1)),
    use("Hope", judged("it just hit"), them(loseHope(1))),
  ],
  "Slow#y1y9ja#1thv2jy#15yc4lq#183o5d0": [counter(1), use("prepare", not(hasTokens), tokens(1)), use("act", token)],
  "Flying#wvi2j1": [toggle(boost({ difficulty: 2 }))],
  "Flying#bm9d2e": [toggle(boost({ difficulty: 3 }))],
  "Swashbuckler#j0xdcs#19vr1yz#17yq0up": [harmed(not(least("marks", 3)), judged("it comes from Melee"), markStress(1))],
  "Ghost#1dxc30q#54rxwj#hdouie": [always(boost({ resistances: "physical" })), use("move", stress())],
};
