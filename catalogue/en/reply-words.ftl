## The words that a reply by mail may hold. These are never shown, so list what people type, rather than translate.
## Commas part the entries. Case, accents and apostrophes do not matter, and the longest entry that fits is taken.
## Every language's lists are known whoever writes. Where two give an entry different meanings, the seat's decides.

# Accepts an invitation.
reply-words-yes =
    yes, yeah, yep, yup, ok, okay, sure, of course, absolutely, definitely, gladly, why not, accept, I accept,
    I'm in, I am in, count me in, love to, I'd love to, I would love to, sounds good, sounds great, sounds fun,
    let's play, 👍, 👌, ✅
# Declines an invitation.
reply-words-no =
    no, nope, nah, decline, I decline, not this time, not for me, not interested, count me out, I'm out,
    rather not, I'd rather not, I would rather not, of course not, absolutely not, definitely not, 👎
# Asks for a roll. What follows it is posted as table talk.
reply-words-roll = roll, roll it, roll again, roll for me, roll the dice, roll the die, roll dice
# Closes a task in a race. What follows it is the proof, or the answer.
reply-words-done = done
# Stops the game's mail, when it is all that was written.
reply-words-stop = stop, unsubscribe, unsubscribe me
# May stand first, with a name after it.
reply-words-greeting = hi, hello, hey, hiya, dear, good morning, good afternoon, good evening, morning, greetings
# Politeness and sign-offs, which change nothing. List those that begin with a word for no, and any everyday word or
# name that is a yes or a no in another language.
reply-words-polite =
    please, pls, plz, thanks, thank you, many thanks, thanks a lot, thank you very much, thx, cheers, sorry, oh,
    thanks for asking, thanks for the invitation, thanks for the invite, thank you for the invitation,
    no problem, no worries, love, love from, lots of love, regards, kind regards, best regards, best, best wishes,
    all the best, sincerely, yours, x, xx, xxx, yuk, Dale
# Marks a paragraph as the warning or disclaimer that a firm's mail server adds.
reply-words-banner =
    caution, warning, external, from outside, outside of, outside the, outside your, phishing, suspicious,
    click links, often get email, confidential, confidentiality, disclaimer, intended recipient
