addToLibrary({
  $troupeContext: { wasReset: false },

  tr_page_watch_context__deps: ['$GL', '$troupeContext', '$troupeHold'],
  tr_page_watch_context: () => {
    const canvas = GLctx.canvas;
    canvas.addEventListener('webglcontextlost', (event) => {
      event.preventDefault(); // asks for it back
      troupeHold.isOn = true;
      Module['onGraphicsLost']?.(true);
    });
    canvas.addEventListener('webglcontextrestored', () => {
      // The old objects are gone, so deleting them must not reach the new context.
      for (const table of [GL.buffers, GL.programs, GL.framebuffers, GL.renderbuffers, GL.textures, GL.shaders, GL.vaos,
                           GL.queries, GL.samplers, GL.transformFeedbacks, GL.syncs]) {
        table.fill(null);
      }
      troupeContext.wasReset = true;
      troupeHold.isOn = false;
      Module['onGraphicsLost']?.(false);
    });
  },

  tr_page_take_reset__deps: ['$troupeContext'],
  tr_page_take_reset: () => {
    const wasReset = troupeContext.wasReset;
    troupeContext.wasReset = false;
    return wasReset;
  },

  tr_page_fit_canvas__deps: ['$GL'],
  tr_page_fit_canvas: (widthAt, heightAt) => {
    const canvas = GLctx.canvas;
    const box = canvas.getBoundingClientRect();
    const width = Math.round(box.width * devicePixelRatio);
    const height = Math.round(box.height * devicePixelRatio);
    const isShown = width > 0 && height > 0 && !GLctx.isContextLost();
    if (isShown && (canvas.width != width || canvas.height != height)) {
      Object.assign(canvas, { width, height });
    }
    {{{ makeSetValue('widthAt', 0, 'isShown ? GLctx.drawingBufferWidth : 0', 'i32') }}};
    {{{ makeSetValue('heightAt', 0, 'isShown ? GLctx.drawingBufferHeight : 0', 'i32') }}};
  },
});
