primitives: [aes, aead-frame, words]
