structs:
  Cargo:
    fields:
      title: { type: string, default: tea }
      amount: { type: int, default: 12 }
      marks: list<string>
      owner: ref<Thing>

unions:
  Effect:
    burn: { seconds: { type: float, default: 2 } }
    say: { text: { type: string, default: ouch } }
    nothing: {}

classes:
  Bag:
    extends: Actor
    fields:
      name: { type: string, default: bag }
      numbers: { type: list<int>, default: [1, 2, 3] }
      words: { type: list<string>, default: [one, two] }
      grid: list<list<float>>
      cargo: Cargo
      crates: list<Cargo>
      effect: { type: Effect, default: { kind: burn, seconds: 5 } }
      friends: list<ref<Thing>>
      pockets: { type: string, count: 2 }
      breed: { type: class<Thing>, default: Cart }
