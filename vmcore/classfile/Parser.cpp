// Reads the ClassFile structure (JVMS 4.1) from front to back. For an untrusted file, each part goes to the
// FormatChecker before anything relies on it.
#include "classfile/FormatChecker.h"

namespace glass {

namespace {

constexpr u32 magic = 0xCAFEBABE;
constexpr u16 fieldFlagBits = 0x50DF;
constexpr u16 methodFlagBits = 0x1DFF;

class Parser {
public:
    Parser(ClassFile& file, Trust trust, const ParseOptions& options)
        : file_(file), options_(options), reader_(file.bytes), checker_(file, reader_),
          checking_(trust == Trust::Untrusted)
    {
    }

    void parse()
    {
        file_.name = options_.expectedName.empty() ? "<Unknown>" : options_.expectedName;
        parseVersion();
        file_.pool = ConstantPool(file_.bytes, reader_, file_.name);
        if (checking_)
            checker_.checkConstantPool();
        parseHeader();
        parseMembers(file_.fields);
        parseMembers(file_.methods);
        file_.attributes = Attributes(file_.pool, reader_);
        if (checking_)
            checker_.checkClassAttributes();
        parseBootstrapMethods();
        if (checking_)
            checker_.checkEnd();
    }

private:
    void parseVersion()
    {
        if (file_.bytes.size() < 8)
            reader_.take(8);
        if (const u32 found = reader_.u4(); found != magic)
            checker_.fail("Incompatible magic value {}", found);
        file_.minorVersion = reader_.u2();
        file_.majorVersion = reader_.u2();
        checker_.checkVersion(options_.highestVersion, options_.enablePreview || !checking_);
    }

    void parseHeader()
    {
        file_.flags = classFlagsOf(reader_.u2(), file_.majorVersion);
        file_.flags.bits &= ~(AccessFlags::Private | AccessFlags::Protected | AccessFlags::Static);
        file_.thisClass = reader_.u2();
        if (checking_)
            checker_.checkThisClass();
        file_.name = file_.pool.className(file_.thisClass);
        file_.superClass = reader_.u2();
        file_.interfaces.resize(reader_.u2());
        for (u16& index : file_.interfaces)
            index = reader_.u2();
        if (checking_)
            checker_.checkSupertypes();
        if (file_.superClass != 0)
            file_.superName = file_.pool.className(file_.superClass);
    }

    template <typename Member>
    void parseMembers(std::vector<Member>& members)
    {
        constexpr bool isField = std::is_same_v<Member, FieldInfo>;
        members.resize(reader_.u2());
        for (Member& member : members) {
            const u32 start = reader_.offset();
            member.owner = &file_;
            member.flags.bits = reader_.u2() & (isField ? fieldFlagBits : methodFlagBits);
            const u16 nameIndex = reader_.u2();
            const u16 descriptorIndex = reader_.u2();
            if (checking_)
                checker_.checkMemberIndexes(isField, nameIndex, descriptorIndex);
            member.name = file_.pool.utf8(nameIndex);
            member.descriptor = file_.pool.utf8(descriptorIndex);
            member.attributes = Attributes(file_.pool, reader_);
            try {
                finish(member);
            } catch (ClassFileError& error) {
                error.offset = start + 1; // just inside the member
                throw;
            }
        }
    }

    void finish(FieldInfo& field)
    {
        if (checking_)
            checker_.checkField(field);
        if (!field.flags.isStatic())
            return;
        if (const auto body = field.attributes.find("ConstantValue"))
            field.constantValue = ByteReader(*body).u2();
    }

    void finish(MethodInfo& method)
    {
        // An initializer's other flags are ignored, and before version 51 it need not even say static (JVMS 4.6).
        if (method.isClassInitializer())
            method.flags.bits =
                method.flags.isStatic() || file_.majorVersion < version::java7 ? AccessFlags::Static : 0;
        if (checking_)
            checker_.checkMethod(method);
        const auto body = method.attributes.find("Code");
        if (!body)
            return;
        ByteReader reader(*body);
        try {
            parseCode(reader, method.code);
        } catch (const ClassFileError&) {
            checker_.fail("Code segment has wrong length");
        }
        if (checking_)
            checker_.checkCode(method, reader.atEnd());
    }

    void parseCode(ByteReader& reader, Code& code) const
    {
        code.maxStack = reader.u2();
        code.maxLocals = reader.u2();
        code.bytes = reader.take(reader.u4());
        code.handlers.resize(reader.u2());
        for (ExceptionHandler& handler : code.handlers)
            handler = {reader.u2(), reader.u2(), reader.u2(), reader.u2()};
        code.attributes = Attributes(file_.pool, reader);
    }

    void parseBootstrapMethods()
    {
        const auto body = file_.attributes.find("BootstrapMethods");
        if (!body || file_.majorVersion < version::java7)
            return;
        ByteReader reader(*body);
        file_.bootstrapMethods.resize(reader.u2());
        for (BootstrapMethod& method : file_.bootstrapMethods) {
            method.methodHandle = reader.u2();
            method.arguments.resize(reader.u2());
            for (u16& argument : method.arguments)
                argument = reader.u2();
        }
    }

    ClassFile& file_;
    const ParseOptions& options_;
    ByteReader reader_;
    FormatChecker checker_;
    bool checking_;
};

} // namespace

std::shared_ptr<const ClassFile> parseClassFile(Bytes bytes, std::shared_ptr<const void> owner, Trust trust,
                                                const ParseOptions& options)
{
    auto file = std::make_shared<ClassFile>();
    file->bytes = bytes;
    file->bytesOwner = std::move(owner);
    Parser(*file, trust, options).parse();
    return file;
}

std::shared_ptr<const ClassFile> parseClassFile(std::vector<u8> bytes, Trust trust, const ParseOptions& options)
{
    const auto owner = std::make_shared<const std::vector<u8>>(std::move(bytes));
    return parseClassFile(*owner, owner, trust, options);
}

} // namespace glass
