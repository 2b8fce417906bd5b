label: RdD · Compétences / Skills
type: Item
