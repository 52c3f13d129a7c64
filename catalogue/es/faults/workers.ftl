too-much-heavy-work = El servidor tiene demasiado trabajo pesado en curso. Inténtalo de nuevo en un momento.
work-took-too-long = El servidor no pudo terminar este trabajo a tiempo. Inténtalo de nuevo en un momento.
work-failed = El servidor no pudo terminar este trabajo. Inténtalo de nuevo en un momento.
work-needs-too-much-memory = Esto necesita más de los { $megabytes } MB que puede usar una solicitud.
