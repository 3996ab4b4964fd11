// A region against plain copies of its bytes.
#include "base/Region.h"
#include "base/Random.h"

#include <QTest>

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

using namespace glass;

namespace {

// Large enough for its pages to be watched.
constexpr u64 size = 8 * MiB;
constexpr u64 pageSize = RegionImage::pageSize;
constexpr ByteRange whole[] = {{0, size}};

void fill(u8* bytes, u64 count, Random& random)
{
    for (u64 offset = 0; offset + sizeof(u64) <= count; offset += sizeof(u64))
        storeAt(bytes + offset, random.next());
}

// In each of the ways that memory comes to change: by a few words, by whole pages, and by the kernel's hand.
void scribble(Region& region, Random& random)
{
    u8* const page = region.data() + random.below(size / pageSize) * pageSize;
    switch (random.below(4)) {
    case 0:
        for (u64 count = random.below(300); count > 0; --count)
            region.data()[random.below(size)] = static_cast<u8>(random.next());
        break;
    case 1: fill(page, random.below(pageSize + 1), random); break;
    case 2: QCOMPARE(madvise(page, pageSize, MADV_DONTNEED), 0); break;
    default: {
        const int zeros = open("/dev/zero", O_RDONLY);
        QCOMPARE(read(zeros, page + 100, 5000), 5000);
        close(zeros);
    }
    }
}

} // namespace

class RegionTest : public QObject {
    Q_OBJECT

private slots:
    void restoresWhatWasCaptured()
    {
        Random random(1);
        Region region(size);
        fill(region.data(), size, random);
        std::vector<std::pair<RegionImage, std::vector<u8>>> images;
        for (int round = 0; round < 200; ++round) {
            for (u64 count = random.below(4); count > 0; --count)
                scribble(region, random);
            auto* const some = images.empty() ? nullptr : &images[random.below(images.size())];
            if (some && random.below(2) == 0) {
                region.restore(some->first);
                QVERIFY(std::memcmp(region.data(), some->second.data(), size) == 0);
                continue;
            }
            std::pair image(region.capture(whole, some ? &some->first : nullptr),
                            std::vector(region.data(), region.data() + size));
            (images.size() < 6 ? images.emplace_back() : *some) = std::move(image);
        }
    }

    void aWordInEveryPageCostsLittle()
    {
        Random random(2);
        Region region(size);
        fill(region.data(), size, random);
        const RegionImage first = region.capture(whole, nullptr);
        QVERIFY(first.bytesNotIn(nullptr) >= size);
        for (u64 offset = 0; offset < size; offset += pageSize)
            ++region.data()[offset + random.below(pageSize)];
        const RegionImage second = region.capture(whole, &first);
        QVERIFY(second.bytesNotIn(&first) < size / 20);
        QVERIFY(second.bytesNotIn(nullptr) >= size);
    }
};

QTEST_APPLESS_MAIN(RegionTest)
#include "RegionTest.moc"
