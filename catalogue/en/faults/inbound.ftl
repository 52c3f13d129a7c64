inbound-mail-off = This server takes no mail here, since INBOUND_SECRET is not set.
inbound-secret-needed = This needs a header: Authorization: Bearer <INBOUND_SECRET>.
mail-too-large = A mail may be up to { $mebibytes } MiB.
mail-not-handled = The server could not deal with this mail. Try again in a moment.
