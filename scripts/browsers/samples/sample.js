Promise.try(() => 1); // too new
URL.parse("x"); // too new
new Set().union(new Set()); // too new
new Map().keys().map(String); // too new
[...new Map().keys()].map(String);
document.startViewTransition(); // too new
document.startViewTransition?.();
document.createElement("dialog").requestClose(); // too new
document.body.focus({ focusVisible: true }); // too new
document.body.focus({ preventScroll: true });
requestIdleCallback(() => {}); // too new
new CloseWatcher(); // too new
