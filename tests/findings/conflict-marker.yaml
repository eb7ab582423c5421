game: mizuage
<<<<<<< ours  # <- here
title: One
=======
title: Two
>>>>>>> theirs
