game: { name: studio, start_level: empty }

assets:
  robot: { model: robot.glb }
  stage: { model: stage.glb }

classes:
  Robot:
    extends: Actor
    components:
      body: { type: ModelComponent, model: robot }
      sword: { type: MeshComponent }
  Slider:
    extends: Robot
    defaults:
      body: { clip: slide, speed: 0.5 }
  Statue: { extends: Robot, fixed: true }
  Ramp:
    extends: Actor
    components:
      hull: { type: ColliderComponent, shape: { kind: box, size: [4, 0.2, 1] }, offset: { rotation: { roll: 30 } } }
  Stage:
    extends: Actor
    components:
      hull: { type: ColliderComponent, fixed: true, shape: { kind: model, model: stage } }

levels:
  empty: { mode: GameMode }
