#include "natives/FileNatives.h"
#include "runtime/Strings.h"

namespace glass {

namespace {

constexpr std::string_view socketException = "java/net/SocketException";
constexpr std::string_view unknownHost = "java/net/UnknownHostException";
constexpr std::string_view noSockets = "sockets are unsupported in GlassVM";
constexpr std::string_view noSelectors = "selectors and pipes are unsupported in GlassVM, as sockets are";

// Addresses can still be made, parsed and compared, and the JDK itself takes "localhost" to be the loopback address.
void bindAddresses(NativeTable& table)
{
    for (const char* name : {"java/net/InetAddress", "java/net/Inet4Address", "java/net/Inet6Address",
                             "java/net/DatagramPacket", "java/net/InetAddressImplFactory"})
        table.forClass(name).idle({"init", "isIPv6Supported"});
    table.forClass("java/net/InetAddress").add("isIPv4Available", [](NativeCall&) { return true; });
    table.forClass("java/net/Inet4AddressImpl")
        .idle({"isReachable0"})
        .add("getLocalHostName", [](NativeCall& call, Ref) { return newString(call.vm, "localhost"); })
        .refuse<unknownHost, noSockets>({"getHostByAddr"})
        .add("lookupAllHostAddr", [](NativeCall& call, Ref, Ref host) -> Ref {
            raise(unknownHost, utf8Of(call.vm, host) + ": " + std::string(noSockets));
        });
    table.forClass("java/net/NetworkInterface")
        .idle({"init", "getAll", "getByName0", "getByIndex0", "getByInetAddress0", "boundInetAddress0"});
    table.forClass("sun/net/spi/DefaultProxySelector").idle({"init"});
}

} // namespace

// The classes initialize, finding no features, so that the refusal comes from the call that would open a socket.
void bindSockets(NativeTable& table)
{
    bindAddresses(table);
    table.forClass("sun/nio/ch/Net")
        .idle({"initIDs", "isIPv6Available0", "isReusePortAvailable0", "isExclusiveBindAvailable", "pollinValue",
               "polloutValue", "pollerrValue", "pollhupValue", "pollnvalValue", "pollconnValue",
               "shouldShutdownWriteBeforeClose0"})
        .refuse<socketException, noSockets>({"socket0"});
    table.forClass("jdk/net/LinuxSocketOptions")
        .idle({"keepAliveOptionsSupported0", "quickAckSupported0", "incomingNapiIdSupported0"});
    table.forClass("sun/nio/ch/NativeSocketAddress")
        .idle({"AFINET", "AFINET6", "offsetFamily", "offsetSin4Addr", "offsetSin4Port", "offsetSin6Addr",
               "offsetSin6FlowInfo", "offsetSin6Port", "offsetSin6ScopeId", "sizeofFamily", "sizeofSockAddr4",
               "sizeofSockAddr6"});
    // Standard input is never a socket.
    table.forClass("sun/nio/ch/InheritedChannel").idle({"initIDs", "open0", "dup", "soType0", "close0"});
    table.forClass("sun/nio/ch/UnixDispatcher").idle({"init"});
    table.forClass("sun/nio/ch/UnixDomainSockets")
        .add("init", [](NativeCall&) { return true; })
        .refuse<socketException, noSockets>({"socket0"});
    table.forClass("sun/nio/ch/EPoll")
        .idle({"eventSize", "eventsOffset", "dataOffset"})
        .refuse<error::Io, noSelectors>({"create"});
    table.forClass("sun/nio/ch/IOUtil").refuse<error::Io, noSelectors>({"makePipe"});
}

} // namespace glass
