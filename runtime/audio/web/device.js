// Plays the mixer's samples as a train of short buffers, each due at the very sample where the last one ends.
addToLibrary({
  $troupeSpeakers__deps: ['$troupeHold'],
  $troupeSpeakers: {
    context: null,
    listeners: null,
    timer: 0,
    isFed: false,
    due: 0, // the sample at which the next buffer starts; 0 before the first
    lead: 0.05, // the seconds that are mixed ahead; it grows while the game is too slow to keep up

    feed() {
      const self = troupeSpeakers;
      if (!self.isFed || self.context?.state != 'running' || troupeHold.isOn || ABORT) return;
      const { context, pairs, rate } = self;
      const soonest = Math.ceil((context.currentTime + 0.005) * rate);
      if (self.due < soonest) {
        if (self.due) self.lead = Math.min(self.lead * 1.5, 0.3);
        self.due = soonest + pairs;
      }
      self.lead = Math.max(self.lead - 0.00005, 0.05);
      while (self.due < soonest + self.lead * rate) {
        const at = self.mix() / 4;
        const buffer = context.createBuffer(2, pairs, rate);
        for (let side = 0; side < 2; side++) {
          const samples = buffer.getChannelData(side);
          for (let i = 0; i < pairs; i++) samples[i] = HEAPF32[at + 2 * i + side];
        }
        const source = new AudioBufferSourceNode(context, { buffer });
        source.connect(context.destination);
        source.start(self.due / rate);
        self.due += pairs;
      }
    },

    // A context that is made or resumed before any gesture gets a warning, and stays silent.
    wake() {
      const self = troupeSpeakers;
      if (document.hidden) {
        self.context?.suspend().catch(() => {});
      } else if (self.context || navigator.userActivation?.hasBeenActive !== false) {
        self.context ??= new AudioContext({ sampleRate: self.rate });
        if (self.context.state != 'running') self.context.resume().catch(() => {});
      }
    },
  },

  tr_page_open_speakers__deps: ['$troupeSpeakers'],
  tr_page_open_speakers: (mix, device, pairs, rate) => {
    if (!globalThis.AudioContext) return false;
    const self = Object.assign(troupeSpeakers, { pairs, rate, listeners: new AbortController() });
    self.mix = () => {{{ makeDynCall('pp', 'mix') }}}(device);
    for (const type of ['keydown', 'pointerdown', 'pointerup', 'touchend', 'gamepadconnected', 'visibilitychange']) {
      addEventListener(type, self.wake, { capture: true, signal: self.listeners.signal });
    }
    if (navigator.userActivation?.hasBeenActive) self.wake();
    self.timer = setInterval(self.feed, 10);
    return true;
  },

  tr_page_speakers_are_awake__deps: ['$troupeSpeakers'],
  tr_page_speakers_are_awake: () => troupeSpeakers.context?.state == 'running',

  tr_page_feed_speakers__deps: ['$troupeSpeakers'],
  tr_page_feed_speakers: (fed) => {
    troupeSpeakers.isFed = fed;
    troupeSpeakers.feed();
  },

  tr_page_close_speakers__deps: ['$troupeSpeakers'],
  tr_page_close_speakers: () => {
    clearInterval(troupeSpeakers.timer);
    troupeSpeakers.listeners?.abort();
    troupeSpeakers.context?.close();
    troupeSpeakers.context = null;
  },
});
