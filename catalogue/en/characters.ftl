## What a player's piece is.

character-fox = Fox
character-frog = Frog
character-panda = Panda
character-octopus = Octopus
character-chick = Chick
character-whale = Whale
character-pig = Pig
character-crab = Crab
character-owl = Owl
character-rabbit = Rabbit
character-monkey = Monkey
character-elephant = Elephant
character-alien = Alien
character-unicorn = Unicorn
character-lion = Lion
character-penguin = Penguin
character-cat = Cat
character-robot = Robot
