// What the libraries' own scripts put in the window.
declare const katex: typeof import("katex").default;
declare const mathVirtualKeyboard: import("mathlive").VirtualKeyboardInterface & EventTarget;
