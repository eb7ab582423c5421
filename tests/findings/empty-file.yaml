# <- here
