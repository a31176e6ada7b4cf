addToLibrary({
  $troupeEvents: {
    kinds: ['nothing', 'key', 'button', 'cursor', 'motion', 'wheel', 'touch', 'blur', 'focus', 'release', 'text', 'name',
            'full'],
    queue: [],
    listeners: null,
    canvas: null,
    buttons: 0,
    wantsLock: false,
    hadLock: false,
    wantsFullScreen: false,
    hasLayoutMap: false,
    isAway: false,
    usesTouch: false,
    isBlurred: false,
    holdsControl: false,
    escapedAt: -1e9,

    push(kind, details) {
      troupeEvents.queue.push({ kind, ...details });
    },

    isLocked: () => document.pointerLockElement === troupeEvents.canvas,

    // A browser grants it only just after a click or a key, and may refuse even then. The next one tries again.
    askForLock() {
      const self = troupeEvents;
      if (self.wantsLock && !self.usesTouch && !self.isLocked() && navigator.userActivation?.isActive !== false) {
        self.canvas.requestPointerLock?.()?.catch(() => {});
      }
    },

    askForFullScreen() {
      if (troupeEvents.wantsFullScreen && !document.fullscreenElement && navigator.userActivation?.isActive !== false) {
        document.documentElement.requestFullscreen?.()?.catch(() => {});
      }
    },

    onFullScreenChange() {
      troupeEvents.wantsFullScreen = !!document.fullscreenElement;
      troupeEvents.push('full', { down: troupeEvents.wantsFullScreen });
    },

    // Only some browsers tell the layout. In the others, each key is learnt as it is pressed.
    askForLayout() {
      navigator.keyboard?.getLayoutMap?.().then((layout) => {
        troupeEvents.hasLayoutMap = layout.size > 0;
        layout.forEach((text, code) => troupeEvents.push('name', { code, text }));
      }, () => {});
    },

    // Windows reports AltGr as Control with Alt.
    noteTyping(event) {
      const self = troupeEvents;
      if ([...(event.key ?? '')].length != 1 || !/^\P{Cs}$/u.test(event.key)) return;
      const hasShortcut = event.ctrlKey || event.metaKey;
      const hasAltGr = event.getModifierState?.('AltGraph') || (event.ctrlKey && event.altKey);
      if (!hasShortcut || hasAltGr) self.push('text', { text: event.key });
      if (!self.hasLayoutMap && !hasShortcut && !hasAltGr && !event.altKey && !event.shiftKey) {
        self.push('name', { code: event.code, text: event.key });
      }
    },

    // The browser keeps to itself the Escape that ends a lock. Games pause on that key, so they are told of it.
    onLockChange() {
      const self = troupeEvents;
      const wasTaken = self.hadLock && !self.isLocked() && self.wantsLock;
      self.hadLock = self.isLocked();
      if (self.hadLock && !self.wantsLock) {
        document.exitPointerLock();
      } else if (wasTaken && document.hasFocus() && performance.now() - self.escapedAt > 250) {
        self.escapedAt = performance.now();
        self.push('key', { code: 'Escape', down: true });
        self.push('key', { code: 'Escape', down: false });
      }
    },

    // Reloading, zooming, the address bar and the tools. Any other key could scroll the page round a frame.
    isForBrowser(event) {
      const isShortcut = (event.ctrlKey || event.metaKey) && /^(Key[IJLR]|Digit0|Minus|Equal)$/.test(event.code);
      return event.code == 'F11' || event.code == 'F12' || (isShortcut && !troupeEvents.isLocked());
    },

    onKey(event) {
      const self = troupeEvents;
      const down = event.type == 'keydown';
      if (!self.isForBrowser(event)) event.preventDefault();
      self.holdsControl = event.ctrlKey;
      if (down) self.noteTyping(event);
      if (event.repeat) return;
      if (down && event.code == 'Escape') {
        if (performance.now() - self.escapedAt < 50) return; // onLockChange has just told of it
        self.escapedAt = performance.now();
      } else if (down) {
        self.askForLock();
        self.askForFullScreen();
      }
      self.push('key', { code: event.code, down });
      // macOS reports no release of a key while Command is down.
      if (!down && event.key == 'Meta') self.push('release');
    },

    onPointer(event) {
      const self = troupeEvents;
      const box = self.canvas.getBoundingClientRect();
      if (!box.width || !box.height) return;
      const place = { x: (event.clientX - box.left) / box.width, y: (event.clientY - box.top) / box.height };
      if (event.type == 'pointerdown') {
        self.usesTouch = event.pointerType == 'touch';
        self.canvas.focus({ preventScroll: true });
      }
      if (event.type == 'pointerup') self.askForFullScreen();
      if (event.pointerType == 'touch') {
        const down = event.type == 'pointerdown' || event.type == 'pointermove';
        self.push('touch', { id: event.pointerId, down, ...place });
        return;
      }
      if (!self.isLocked()) self.push('cursor', place);
      // Where there is no lock to be had, dragging looks round.
      if (event.type == 'pointermove' && (self.isLocked() || self.buttons)) {
        self.push('motion', { x: event.movementX, y: event.movementY });
      }
      // The bits are in the order of TrMouseButton.
      for (let id = 0; id < 5; id++) {
        if (((event.buttons ^ self.buttons) >> id) & 1) self.push('button', { id, down: (event.buttons >> id) & 1 });
      }
      self.buttons = event.buttons;
      if (event.type == 'pointerdown' && !self.isLocked()) {
        if (event.isTrusted) self.canvas.setPointerCapture(event.pointerId);
        self.askForLock();
      }
    },

    // Only the old wheelDelta has the same size for a notch on every system.
    onWheel(event) {
      event.preventDefault();
      const notch = [100, 3, 1][event.deltaMode];
      const notches = (old, delta) => (old ? old / 120 : -delta / notch);
      const { wheelDeltaX, wheelDeltaY, deltaX, deltaY } = event;
      troupeEvents.push('wheel', { x: notches(wheelDeltaX, deltaX), y: notches(wheelDeltaY, deltaY) });
    },

    onFocus(isBlurred) {
      troupeEvents.isBlurred = isBlurred;
      troupeEvents.setAway(isBlurred);
    },

    // Hiding a tab blurs it too, and the game hears of that once.
    setAway(isAway) {
      const self = troupeEvents;
      if (isAway) {
        self.buttons = 0;
        self.holdsControl = false;
        self.push(self.isAway ? 'release' : 'blur');
      } else if (self.isAway) {
        self.push('focus');
        self.askForLayout();
      }
      self.isAway = isAway;
    },
  },

  tr_page_listen__deps: ['$GL', '$troupeEvents'],
  tr_page_listen: () => {
    const self = troupeEvents;
    self.canvas = GLctx.canvas;
    self.listeners = new AbortController();
    const options = { passive: false, signal: self.listeners.signal };
    const on = (target, types, listener) => types.forEach((type) => target.addEventListener(type, listener, options));
    on(window, ['keydown', 'keyup'], self.onKey);
    on(window, ['blur', 'focus'], (event) => self.onFocus(event.type == 'blur'));
    on(document, ['visibilitychange'], () => self.setAway(document.hidden || self.isBlurred));
    on(document, ['fullscreenchange'], self.onFullScreenChange);
    self.askForLayout();
    on(document, ['pointerlockchange'], self.onLockChange);
    on(self.canvas, ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'], self.onPointer);
    on(self.canvas, ['wheel'], self.onWheel);
    // No page can have Ctrl+W, which a player who crouches and walks will press. The browser can ask before it closes.
    on(window, ['beforeunload'], (event) => self.wantsLock && self.holdsControl && event.preventDefault());
    // Menus, scrolling by the middle button, and going back by a side one.
    on(self.canvas, ['contextmenu', 'mousedown', 'mouseup'], (event) => event.preventDefault());
  },

  tr_page_stop_listening__deps: ['$troupeEvents', 'tr_page_want_lock'],
  tr_page_stop_listening: () => {
    _tr_page_want_lock(false);
    troupeEvents.listeners.abort();
  },

  tr_page_next_event__deps: ['$troupeEvents', '$stringToUTF8'],
  tr_page_next_event: (at) => {
    const event = troupeEvents.queue.shift();
    if (!event) return false;
    HEAP32.set([troupeEvents.kinds.indexOf(event.kind), event.id ?? 0, event.down ? 1 : 0], at / 4);
    HEAPF32.set([event.x || 0, event.y || 0], at / 4 + 3);
    stringToUTF8(event.code ?? '', at + 20, 32);
    stringToUTF8(event.text ?? '', at + 52, 32);
    return true;
  },

  tr_page_want_lock__deps: ['$troupeEvents'],
  tr_page_want_lock: (wanted) => {
    troupeEvents.wantsLock = !!wanted;
    if (wanted) {
      troupeEvents.askForLock();
    } else if (troupeEvents.isLocked()) {
      document.exitPointerLock();
    }
  },

  tr_page_is_on_touch_screen: () => matchMedia('(pointer: coarse)').matches,

  tr_page_want_full_screen__deps: ['$troupeEvents'],
  tr_page_want_full_screen: (wanted) => {
    troupeEvents.wantsFullScreen = !!wanted;
    if (wanted) {
      troupeEvents.askForFullScreen();
    } else if (document.fullscreenElement) {
      document.exitFullscreen().catch(() => {});
    }
  },

  tr_page_set_cursor__deps: ['$troupeEvents'],
  tr_page_set_cursor: (shape) => {
    troupeEvents.canvas.style.cursor = ['', 'pointer', 'crosshair', 'text', 'none'][shape];
  },

  tr_page_is_attended__deps: ['$troupeEvents'],
  tr_page_is_attended: () => !troupeEvents.isBlurred,
});
