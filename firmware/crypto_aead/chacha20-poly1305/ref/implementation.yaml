primitives: [aead-frame, words]
