// Finds an object's life story by replaying, so that nothing has to be recorded while a program runs, and the story
// does not depend on how the present was reached. It remembers the last object, and replays only what is new.
#pragma once

#include "inspect/LifeStory.h"
#include "timeline/Player.h"

namespace glass {

class Biographer {
public:
    explicit Biographer(Player& player) : player_(player) {}

    // None if the object has not been born yet. Unless it is cancelled, it leaves the machine where it was.
    std::optional<LifeStory> storyOf(ObjectId object);
    void forget() { story_ = {}; }

private:
    void findBirth(ObjectId object, Step present);
    void follow(Step until);
    u32 collectionCount() const;

    Player& player_;
    LifeStory story_;
    Step knownUntil_ = 0;
    u32 knownCollections_ = 0; // that had happened by then
};

} // namespace glass
