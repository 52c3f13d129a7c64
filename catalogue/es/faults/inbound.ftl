inbound-mail-off = Este servidor no recibe correo aquí, porque INBOUND_SECRET no está definido.
inbound-secret-needed = Hace falta un encabezado: Authorization: Bearer <INBOUND_SECRET>.
mail-too-large = Un correo puede ocupar hasta { $mebibytes } MiB.
mail-not-handled = El servidor no pudo procesar este correo. Inténtalo de nuevo en un momento.
