not-at-table = Los mensajes son para quien organiza esta partida y para quienes aceptaron jugarla.
too-many-messages = Cada participante puede publicar { $limit } mensajes al día.
no-such-message = Ese mensaje no existe.
message-not-yours = Solo puede borrar un mensaje quien lo escribió o quien organiza.
