// The rest of a host's state: the console, raw memory and zlib's streams.
#include "Guest.h"
#include "base/Random.h"
#include "host/ZlibStreams.h"

#include <QTest>
#include <algorithm>
#include <unistd.h>
#include <zlib.h>

using namespace glass;

namespace {

using Pieces = std::vector<ConsolePiece>;
using Kind = InputWait::Kind;

Pieces transcriptOf(const Guest& guest)
{
    return guest.host.outside().terminal().transcript(0, guest.host.consoleLength());
}

} // namespace

class HostTest : public QObject {
    Q_OBJECT

private slots:
    void aStateSeesAPrefixOfTheTranscript()
    {
        Guest guest({});
        guest.write(1, "one ");
        const Host::State early = guest.host.capture(nullptr);
        const Pieces whole{{Stream::Out, "one two"}, {Stream::Err, "three"}};
        for (int run = 0; run < 2; ++run) {
            guest.write(1, "two");
            guest.write(2, "three");
            QCOMPARE(guest.host.outside().terminal().transcript(0, 100), whole);
            guest.host.restore(early);
            QCOMPARE(transcriptOf(guest), (Pieces{{Stream::Out, "one "}}));
        }
        guest.host.forgetFuture();
        guest.write(2, "other");
        QCOMPARE(transcriptOf(guest), (Pieces{{Stream::Out, "one "}, {Stream::Err, "other"}}));
    }

    void inputArrivesAtTheSameStepInAReplay()
    {
        Guest guest({});
        Host& host = guest.host;
        const Host::State start = host.capture(nullptr);
        QCOMPARE(errorOf([&] { guest.read(0, 10); }), EAGAIN);
        QVERIFY(!host.pollInput(10));
        host.outside().terminal().supplyInput("first");
        QVERIFY(!host.pollInput(10) && host.pollInput(20));
        QCOMPARE(guest.read(0, 10), "first");
        QCOMPARE(host.waitForInput(30, 500).kind, Kind::Skipped);
        QCOMPARE(host.waitForInput(30, {}).kind, Kind::NotYet);
        host.outside().terminal().supplyInput("second");
        const InputWait wait = host.waitForInput(30, {});
        QVERIFY(wait.kind == Kind::Arrived && wait.nanos > 0);

        host.restore(start);
        host.outside().terminal().endInput();
        QVERIFY(!host.pollInput(10) && !host.pollInput(19) && host.pollInput(20));
        QCOMPARE(guest.read(0, 10), "first");
        QVERIFY(!host.pollInput(30));
        QCOMPARE(host.waitForInput(30, 500).nanos, 500);
        QCOMPARE(host.waitForInput(30, {}).nanos, wait.nanos);
        QCOMPARE(guest.read(0, 10), "second");
        QVERIFY(host.pollInput(31));
        QCOMPARE(guest.read(0, 10), "");
        QCOMPARE(transcriptOf(guest), (Pieces{{Stream::In, "firstsecond"}}));
    }

    void theProcesssOwnInputIsPolledAndWaitedFor()
    {
        int ends[2];
        QCOMPARE(pipe(ends), 0);
        dup2(ends[0], STDIN_FILENO);
        Guest guest({.input = ConsoleInput::Process});
        QVERIFY(!guest.host.pollInput(1));
        QCOMPARE(guest.host.waitForInput(1, 1000).kind, Kind::TimedOut);
        QCOMPARE(write(ends[1], "line\n", 5), 5);
        close(ends[1]);
        QCOMPARE(guest.host.waitForInput(1, {}).kind, Kind::Arrived);
        QCOMPARE(guest.read(0, 10), "line\n");
        QVERIFY(guest.host.pollInput(2));
        QCOMPARE(guest.read(0, 10), "");
    }

    void rawMemoryHandsOutCleanSeparateBlocks()
    {
        RawMemory memory({});
        Random random(1);
        std::map<RawAddress, std::vector<u8>> model, savedModel;
        RawMemory::Image saved = memory.capture(nullptr);
        for (int round = 0; round < 3000; ++round) {
            const u64 size = 1 + random.below(random.below(30) == 0 ? 200'000 : 200), choice = random.below(40);
            const auto some =
                std::next(model.begin(), model.empty() ? 0 : static_cast<i64>(random.below(model.size())));
            if (choice == 0) {
                saved = memory.capture(&saved);
                savedModel = model;
            } else if (choice == 1) {
                memory.restore(saved);
                model = savedModel;
            } else if (choice < 20 || model.empty()) {
                const RawAddress address = memory.allocate(size);
                u8* const bytes = memory.writable(address, size);
                QCOMPARE(std::count(bytes, bytes + size, 0), static_cast<i64>(size));
                model[address].assign(size, static_cast<u8>(round | 1));
                std::ranges::copy(model[address], bytes);
            } else if (choice < 25) {
                std::vector<u8> kept = some->second;
                kept.resize(std::min(kept.size(), size));
                const RawAddress moved = memory.reallocate(some->first, size);
                model.erase(some);
                model[moved] = kept;
            } else {
                QVERIFY(memory.free(some->first) && !memory.free(some->first));
                model.erase(some);
            }
            for (const auto& [address, bytes] : model)
                QVERIFY(std::memcmp(memory.readable(address, bytes.size()), bytes.data(), bytes.size()) == 0);
        }
        for (const auto& [address, bytes] : model)
            memory.free(address);
        QVERIFY(!memory.readable(RawMemory::base, 1));
    }

    void rawMemoryReachesNothingElse()
    {
        const u8 image[] = {1, 2, 3};
        RawMemory memory(image);
        const RawAddress block = memory.allocate(16);
        QVERIFY(memory.writable(block, 16) && !memory.writable(block, 17) && !memory.writable(block - 1, 1));
        QVERIFY(!memory.readable(0, 1) && !memory.readable(block + 8, ~u64{0}));
        QVERIFY(!memory.readable(reinterpret_cast<RawAddress>(&memory), 1));
        QCOMPARE(memory.readable(RawMemory::imageBase + 1, 2), image + 1);
        QVERIFY(!memory.readable(RawMemory::imageBase + 1, 3) && !memory.writable(RawMemory::imageBase, 1));
        QCOMPARE(memory.allocate(RawMemory::capacity), RawAddress{0});
        std::memset(memory.writable(block, 16), 'x', 16);
        QVERIFY(!memory.stringAt(block));
    }

    void aZlibStreamIsRestoredInMidFlow()
    {
        Guest guest({});
        const ZlibStream::Settings settings{Z_DEFAULT_COMPRESSION, Z_DEFAULT_STRATEGY};
        const i64 id = guest.host.zlib().open(&settings, false);
        std::vector<u8> packed(100);
        const u32 start = guest.host.zlib().find(id)->advance(std::vector<u8>(500, 'a'), packed, Z_NO_FLUSH).written;
        const Host::State middle = guest.host.capture(nullptr);
        for (const u8 ending : {'b', 'c'}) {
            guest.host.restore(middle);
            guest.host.zlib().find(id)->advance({&ending, 1}, std::span(packed).subspan(start), Z_FINISH);
            std::vector<u8> expected(501, 'a'), unpacked(501);
            expected.back() = ending;
            QCOMPARE(ZlibStream(nullptr, false).advance(packed, unpacked, Z_FINISH).status, Z_STREAM_END);
            QCOMPARE(unpacked, expected);
        }
    }
};

QTEST_GUILESS_MAIN(HostTest)
#include "HostTest.moc"
