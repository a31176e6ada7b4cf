game: { name: studio, start_level: empty }

assets:
  robot: { model: robot.glb }
  stage: { model: stage.glb }
  face: { model: face.glb }
  run: { model: moves/run.glb }
  reach: { model: moves/reach.far.glb }

classes:
  Runner:
    extends: Robot
    defaults:
      body: { clip_files: [run, reach], clip: run }
  Smiler:
    extends: Robot
    defaults:
      body: { model: face, morphs: [{ name: tilt, weight: 0.5 }] }
  Misspelt:
    extends: Robot
    defaults:
      body: { model: face, morphs: [{ name: tlit, weight: 0.5 }] }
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
  Prop:
    extends: Actor
    components:
      hull: { type: ColliderComponent }
  Stage:
    extends: Actor
    components:
      hull: { type: ColliderComponent, fixed: true, shape: { kind: model, model: stage } }

levels:
  empty: { mode: GameMode }
