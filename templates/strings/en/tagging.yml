truth: Truth
model: Model
kind: {PER: Person, ORG: Company, LOC: Place}
