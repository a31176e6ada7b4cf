assets:
  robot: { model: robot.glb }

classes:
  Robot:
    extends: Actor
    components:
      body: { type: ModelComponent, model: robot }
