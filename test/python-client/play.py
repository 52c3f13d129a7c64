"""Plays a whole game through the models of a generated client. Its one argument is the server's URL."""
import sys

import ladderpost as client

# OpenAPI Generator 4 makes one class of a union, which requires the fields of all its variants at once.
# So that class alone goes unchecked.
unchecked = client.Configuration()
unchecked.client_side_validation = False
client.models.effect.Configuration = lambda: unchecked

configuration = client.Configuration(host=sys.argv[1])
connection = client.ApiClient(configuration)
api = client.StartHereApi(connection)

player = api.create_player(client.CreatePlayer(name="Ada"))
configuration.access_token = player.token

jumps = [client.JumpInput(_from=2, to=9), client.JumpInput(_from=11, to=4)]
board = api.create_board(client.BoardInput(size=12, jumps=jumps))
game = api.create_game(
    client.CreateGame(
        board_id=board.id,
        seats=[client.SeatInput(player_id=player.id), client.SeatInput(name="Robo", bot=True)],
        dice=client.DiceInput(source=client.DiceSource.SCRIPTED, script=[2, 1, 2, 5, 6, 1, 2]),
        metadata={"league": "spring"},
    )
)
assert game.deadline is None and game.end_reason is None

state = game
while state.status == client.GameStatus.ACTIVE:
    state = api.play_turn(game.id, play_turn=client.PlayTurn(expected_turn=state.next_turn)).state

assert api.get_game(game.id).end_reason == client.EndReason.FINISH
assert api.replay_game(game.id).cells == state.cells
assert api.audit_game(game.id).valid
search = client.PlayersApi(connection).list_my_games
assert [len(search(metadata=[entry]).items) for entry in ["league=spring", "league=fall"]] == [1, 0]

moves = [move for turn in api.list_turns(game.id).items for move in turn.moves]
print(", ".join(f"{effect.type} {effect.to or effect.place}" for move in moves for effect in move.effects))
