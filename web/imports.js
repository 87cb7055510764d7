// This is the one function that the engine imports. Emscripten links this file in.
addToLibrary({
  hotbrick_ask__deps: ["$UTF8ToString", "$stringToNewUTF8"],
  hotbrick_ask: (question) => stringToNewUTF8(Module.answer(UTF8ToString(question))),
});
