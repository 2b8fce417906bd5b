import { rdd } from "../../../src/rules.ts";

/** Rêve 15 and Oniros +5, so a wet cell is at −2. */
export function dreamer(system = {}, tmr = {}) {
  return rdd.draftOf({ carac: { reve: 15 }, skills: { oniros: 5 }, tmr: { cell: "G8", ...tmr }, ...system });
}

export function mark(...mechanics) {
  return { id: "m", name: "Mark", nature: "queue", lasts: "lasting", mechanics };
}
