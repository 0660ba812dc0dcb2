// How the widget's parts tell each other of changes. docs/widget.md lists the events.

const target = new EventTarget();

export const on = (name, listener) => target.addEventListener(name, (event) => listener(event.detail));
export const emit = (name, detail) => target.dispatchEvent(new CustomEvent(name, { detail }));
