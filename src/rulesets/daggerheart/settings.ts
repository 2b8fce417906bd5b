import { SharedPool } from "../../core/foundry/pools.ts";
import { defineSettings } from "../../core/foundry/settings.ts";
import { field } from "../../core/rules/schema.ts";
import { MAX_FEAR } from "./rules/index.ts";

export const settings = defineSettings("daggerheart", { massiveDamage: field.bool(false) });

export const fearPool = new SharedPool({
  scope: "daggerheart",
  id: "fear",
  shape: field.object({ value: field.count() }),
  counter: { max: MAX_FEAR, icon: "daggerheart/fear.svg" },
});
