/**
 * Runs in a tab. Gives what each actor and unlinked token of `format1/world.json` plays with, by name.
 * `format1/shown.json` holds the same facts, as release 0.1.0 gave them.
 */
export function shown() {
  const own = (actor, type: RegExp) => actor.items.filter((item) => type.test(item.type));
  const names = (items) => items.map(({ name }) => name).sort();
  const byName = (items, read) => Object.fromEntries(items.map(({ name, system }) => [name, read(system)]));
  const facts = {
    daggerheart: (system, actor) => ({
      guard: system.defence.value,
      thresholds: system.defence.thresholds,
      hitPoints: system.hitPoints.value,
      conditions: Object.keys(system.conditions).filter((name) => system.conditions[name]),
      left: byName(
        actor.items.filter((item) => item.type === "daggerheartConsumable" || item.system.abilities[0]?.uses),
        ({ quantity, abilities: [first], used }) => quantity ?? first.uses.max - (used[first.id] ?? 0),
      ),
      ...(system.traits && {
        strength: system.traits.strength,
        armor: [system.defence.armor.value, system.defence.armor.max],
        inUse: names(system.inUse.map(({ item }) => item)),
        loadout: names(system.loadout.map(({ item }) => item)),
      }),
    }),
    rdd: ({ money, carac, states, pvLost, tonic }, actor) => ({
      ...{ deniers: money, force: carac.force, states, pvLost, tonic },
      wielded: names(own(actor, /Weapon/).filter(({ system }) => system.equipped)),
      wear: byName(own(actor, /Weapon|Armour/), ({ wear }) => wear),
      remedies: byName(own(actor, /Remedy/), ({ quantity }) => quantity),
      ills: byName(own(actor, /Ill/), ({ malignite, remedy, points }) => [malignite, remedy, points]),
    }),
    dune: ({ skills }, actor) => ({
      battle: skills.battle,
      traits: byName(own(actor, /Trait/), ({ complication }) => complication),
      assets: byName(own(actor, /Asset/), ({ quality, lost }) => [quality, lost]),
    }),
    npq: ({ initiative, ko }, actor) => ({
      ...{ initiative, ko },
      aspects: byName(own(actor, /Aspect/), ({ kind, score }) => [kind, score]),
    }),
    pool: ({ defence }, actor) => ({
      defence: defence.physical,
      traits: byName(own(actor, /Trait/), ({ kind, value, parentSlug }) => {
        const parent = actor.items.find(({ system }) => parentSlug && system.slug === parentSlug);
        return [kind, value, parent?.name ?? ""];
      }),
    }),
  };
  const all = [...game.actors.map((actor) => ({ name: actor.name, actor })), ...game.scenes.contents[0].tokens];
  const found = all.map(({ name, actor }) => [name, facts[actor.system.scope](actor.system, actor)]);
  return JSON.parse(JSON.stringify(Object.fromEntries(found)));
}
