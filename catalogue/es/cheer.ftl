cheer-pick = Elige un personaje para { $name }
cheer-pick-close = Cerrar
cheer-sound = Sonido
cheer-facts = Mejores momentos
cheer-comeback =
    { $cells ->
        [one] ¡Qué remontada! { $name } iba { $cells } casilla por detrás.
       *[other] ¡Qué remontada! { $name } iba { $cells } casillas por detrás.
    }
cheer-climb = La mayor subida: { $name }, de la { $from } a la { $to }.
cheer-slide = La mayor bajada: { $name }, de la { $from } a la { $to }.
cheer-snakes =
    { $count ->
        [one] { $name } bajó por { $count } serpiente.
       *[other] { $name } bajó por { $count } serpientes.
    }
