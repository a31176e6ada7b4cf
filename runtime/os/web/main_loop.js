addToLibrary({
  // While it is on, there are no turns, and the game stands still.
  $troupeHold: { isOn: false },

  tr_page_run__deps: ['$callUserCallback', '$troupeHold'],
  tr_page_run: (step, loop, isPaced) => {
    const run = (isLast) => {
      try {
        callUserCallback(() => {{{ makeDynCall('vpi', 'step') }}}(loop, isLast));
      } catch (crash) {
        ABORT = true; // nothing may run, or save, on what it has left
        throw crash;
      }
    };
    // Unlike a timer, a message is not slowed down in a hidden tab.
    const channel = new MessageChannel();
    const schedule = () => (isPaced ? requestAnimationFrame(next) : channel.port2.postMessage(0));
    const next = () => {
      if (!troupeHold.isOn) run(false);
      if (!ABORT) schedule();
    };
    channel.port1.onmessage = next;
    schedule();

    // Leaving the page is closing the window: the game shuts down, and may save as it does.
    addEventListener('pagehide', () => run(true));
    addEventListener('pageshow', (event) => event.persisted && location.reload());
  },
});
