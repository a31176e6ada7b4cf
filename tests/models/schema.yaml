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
  Stage:
    extends: Actor
    components:
      hull: { type: ColliderComponent, fixed: true, shape: { kind: model, model: stage } }

levels:
  empty: { mode: GameMode }
