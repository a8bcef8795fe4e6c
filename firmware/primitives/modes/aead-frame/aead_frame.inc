/* The members of struct aead_message, for assembly on a 32-bit CPU. */
MESSAGE_AD = 0
MESSAGE_IN = 4
MESSAGE_OUT = 8
MESSAGE_AD_BYTES = 12
MESSAGE_TEXT_BYTES = 16
MESSAGE_DECRYPTING = 20
