## Español neutro, de tú, sin marcar el género de nadie.
## Glosario: game: partida; seat: lugar; place: puesto; host: quien organiza; turn: turno; roll: tirar, tirada;
## round: ronda; board: tablero; cell: casilla; piece: ficha; start: salida; goal: meta; snake: serpiente;
## ladder: escalera; card: carta; label: etiqueta; deadline: plazo; race: carrera; entrant: participante;
## task: tarea; proof: prueba; pass: comodín; seed: semilla; receipt: comprobante; record: registro;
## autopilot: piloto automático; computer: la máquina.

language-name = Español
language-locale = es
language-direction = ltr

game-title = Serpientes y Escaleras
seat-number = Participante { $number }
place-ordinal = { $place }.º
