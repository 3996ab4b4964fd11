#include "classfile/structure/Grammar.h"

#include "classfile/ConstantPool.h"

#include <algorithm>

namespace glass {

namespace {

// A layout is a list of NAME:TYPE. A type is a word of `primitives`, flags.KIND, another layout's name, or # and the
// kinds of constant that the index may name, with 0 if it may be zero. [] repeats a type.
struct Layout {
    std::string_view name, section, parts, variant;
    u8 first = 0, last = first;
};

constexpr std::string_view memberRef = "tag:tag class_index:#Class name_and_type_index:#NameAndType";
constexpr std::string_view dynamicRef =
    "tag:tag bootstrap_method_attr_index:bootstrap name_and_type_index:#NameAndType";
constexpr std::string_view annotations = "num_annotations:u2 annotations:annotation[]";
constexpr std::string_view parameterAnnotations = "num_parameters:u1 parameter_annotations:parameter_annotation[]";
constexpr std::string_view typeAnnotations = "num_annotations:u2 annotations:type_annotation[]";
constexpr std::string_view classList = "number_of_classes:u2 classes:#Class[]";

#define ATTRIBUTES " attributes_count:u2 attributes:attribute[]"
#define NAMED " name_index:#Utf8 descriptor_index:#Utf8"

// Attributes are those whose names start with a capital.
constexpr Layout layouts[] = {
    {"class_file", "4.1",
     "magic:x4 minor_version:u2 major_version:version constant_pool_count:u2 constant_pool:pool "
     "access_flags:flags.class this_class:#Class super_class:#Class|0 interfaces_count:u2 interfaces:#Class[] "
     "fields_count:u2 fields:field_info[] methods_count:u2 methods:method_info[]" ATTRIBUTES},
    {"field_info", "4.5", "access_flags:flags.field" NAMED ATTRIBUTES},
    {"method_info", "4.6", "access_flags:flags.method" NAMED ATTRIBUTES},

    {"pool", "4.4.7", "tag:tag length:u2 bytes:text", "Utf8", 1},
    {"pool", "4.4.4", "tag:tag bytes:x4", "Integer", 3},
    {"pool", "4.4.4", "tag:tag bytes:x4", "Float", 4},
    {"pool", "4.4.5", "tag:tag high_bytes:x4 low_bytes:x4", "Long", 5},
    {"pool", "4.4.5", "tag:tag high_bytes:x4 low_bytes:x4", "Double", 6},
    {"pool", "4.4.1", "tag:tag name_index:#Utf8", "Class", 7},
    {"pool", "4.4.3", "tag:tag string_index:#Utf8", "String", 8},
    {"pool", "4.4.2", memberRef, "Fieldref", 9},
    {"pool", "4.4.2", memberRef, "Methodref", 10},
    {"pool", "4.4.2", memberRef, "InterfaceMethodref", 11},
    {"pool", "4.4.6", "tag:tag" NAMED, "NameAndType", 12},
    {"pool", "4.4.8", "tag:tag reference_kind:kind reference_index:#Fieldref|Methodref|InterfaceMethodref",
     "MethodHandle", 15},
    {"pool", "4.4.9", "tag:tag descriptor_index:#Utf8", "MethodType", 16},
    {"pool", "4.4.10", dynamicRef, "Dynamic", 17},
    {"pool", "4.4.10", dynamicRef, "InvokeDynamic", 18},
    {"pool", "4.4.11", "tag:tag name_index:#Utf8", "Module", 19},
    {"pool", "4.4.12", "tag:tag name_index:#Utf8", "Package", 20},

    {"ConstantValue", "4.7.2", "constantvalue_index:#Integer|Float|Long|Double|String"},
    {"Code", "4.7.3",
     "max_stack:u2 max_locals:u2 code_length:u4 code:code exception_table_length:u2 "
     "exception_table:handler[]" ATTRIBUTES},
    {"handler", "4.7.3", "start_pc:pc end_pc:pc handler_pc:pc catch_type:#Class|0"},

    {"StackMapTable", "4.7.4", "number_of_entries:u2 entries:frame[]"},
    {"frame", "4.7.4", "frame_type:tag", "same_frame", 0, 63},
    {"frame", "4.7.4", "frame_type:tag stack:type", "same_locals_1_stack_item_frame", 64, 127},
    {"frame", "4.7.4", "frame_type:tag offset_delta:u2 stack:type", "same_locals_1_stack_item_frame_extended", 247},
    {"frame", "4.7.4", "frame_type:tag offset_delta:u2", "chop_frame", 248, 250},
    {"frame", "4.7.4", "frame_type:tag offset_delta:u2", "same_frame_extended", 251},
    {"frame", "4.7.4", "frame_type:tag offset_delta:u2 locals:type", "append_frame", 252},
    {"frame", "4.7.4", "frame_type:tag offset_delta:u2 locals:type locals:type", "append_frame", 253},
    {"frame", "4.7.4", "frame_type:tag offset_delta:u2 locals:type locals:type locals:type", "append_frame", 254},
    {"frame", "4.7.4",
     "frame_type:tag offset_delta:u2 number_of_locals:u2 locals:type[] number_of_stack_items:u2 stack:type[]",
     "full_frame", 255},
    {"type", "4.7.4", "tag:tag", "Top", 0},
    {"type", "4.7.4", "tag:tag", "Integer", 1},
    {"type", "4.7.4", "tag:tag", "Float", 2},
    {"type", "4.7.4", "tag:tag", "Double", 3},
    {"type", "4.7.4", "tag:tag", "Long", 4},
    {"type", "4.7.4", "tag:tag", "Null", 5},
    {"type", "4.7.4", "tag:tag", "UninitializedThis", 6},
    {"type", "4.7.4", "tag:tag cpool_index:#Class", "Object", 7},
    {"type", "4.7.4", "tag:tag offset:pc", "Uninitialized", 8},

    {"Exceptions", "4.7.5", "number_of_exceptions:u2 exception_index_table:#Class[]"},
    {"InnerClasses", "4.7.6", "number_of_classes:u2 classes:inner_class[]"},
    {"inner_class", "4.7.6",
     "inner_class_info_index:#Class outer_class_info_index:#Class|0 inner_name_index:#Utf8|0 "
     "inner_class_access_flags:flags.inner"},
    {"EnclosingMethod", "4.7.7", "class_index:#Class method_index:#NameAndType|0"},
    {"Synthetic", "4.7.8", ""},
    {"Signature", "4.7.9", "signature_index:#Utf8"},
    {"SourceFile", "4.7.10", "sourcefile_index:#Utf8"},
    {"SourceDebugExtension", "4.7.11", "debug_extension:text"},
    {"LineNumberTable", "4.7.12", "line_number_table_length:u2 line_number_table:line[]"},
    {"line", "4.7.12", "start_pc:pc line_number:u2"},
    {"LocalVariableTable", "4.7.13", "local_variable_table_length:u2 local_variable_table:variable[]"},
    {"variable", "4.7.13", "start_pc:pc length:u2" NAMED " index:u2"},
    {"LocalVariableTypeTable", "4.7.14", "local_variable_type_table_length:u2 local_variable_type_table:generic[]"},
    {"generic", "4.7.14", "start_pc:pc length:u2 name_index:#Utf8 signature_index:#Utf8 index:u2"},
    {"Deprecated", "4.7.15", ""},

    {"RuntimeVisibleAnnotations", "4.7.16", annotations},
    {"RuntimeInvisibleAnnotations", "4.7.17", annotations},
    {"RuntimeVisibleParameterAnnotations", "4.7.18", parameterAnnotations},
    {"RuntimeInvisibleParameterAnnotations", "4.7.19", parameterAnnotations},
    {"RuntimeVisibleTypeAnnotations", "4.7.20", typeAnnotations},
    {"RuntimeInvisibleTypeAnnotations", "4.7.21", typeAnnotations},
    {"AnnotationDefault", "4.7.22", "default_value:value"},
    {"parameter_annotation", "4.7.18", annotations},
    {"annotation", "4.7.16", "type_index:#Utf8 num_element_value_pairs:u2 element_value_pairs:pair[]"},
    {"pair", "4.7.16", "element_name_index:#Utf8 value:value"},
    {"value", "4.7.16.1", "tag:tag const_value_index:#Integer", "byte", 'B'},
    {"value", "4.7.16.1", "tag:tag const_value_index:#Integer", "char", 'C'},
    {"value", "4.7.16.1", "tag:tag const_value_index:#Double", "double", 'D'},
    {"value", "4.7.16.1", "tag:tag const_value_index:#Float", "float", 'F'},
    {"value", "4.7.16.1", "tag:tag const_value_index:#Integer", "int", 'I'},
    {"value", "4.7.16.1", "tag:tag const_value_index:#Long", "long", 'J'},
    {"value", "4.7.16.1", "tag:tag const_value_index:#Integer", "short", 'S'},
    {"value", "4.7.16.1", "tag:tag const_value_index:#Integer", "boolean", 'Z'},
    {"value", "4.7.16.1", "tag:tag const_value_index:#Utf8", "String", 's'},
    {"value", "4.7.16.1", "tag:tag type_name_index:#Utf8 const_name_index:#Utf8", "enum", 'e'},
    {"value", "4.7.16.1", "tag:tag class_info_index:#Utf8", "Class", 'c'},
    {"value", "4.7.16.1", "tag:tag annotation_value:annotation", "annotation", '@'},
    {"value", "4.7.16.1", "tag:tag num_values:u2 values:value[]", "array", '['},
    {"type_annotation", "4.7.20",
     "target_info:target path_length:u1 path:step[] type_index:#Utf8 num_element_value_pairs:u2 "
     "element_value_pairs:pair[]"},
    {"target", "4.7.20.1", "target_type:tag type_parameter_index:u1", "type_parameter_target", 0x00, 0x01},
    {"target", "4.7.20.1", "target_type:tag supertype_index:u2", "supertype_target", 0x10},
    {"target", "4.7.20.1", "target_type:tag type_parameter_index:u1 bound_index:u1", "type_parameter_bound_target",
     0x11, 0x12},
    {"target", "4.7.20.1", "target_type:tag", "empty_target", 0x13, 0x15},
    {"target", "4.7.20.1", "target_type:tag formal_parameter_index:u1", "formal_parameter_target", 0x16},
    {"target", "4.7.20.1", "target_type:tag throws_type_index:u2", "throws_target", 0x17},
    {"target", "4.7.20.1", "target_type:tag table_length:u2 table:range[]", "localvar_target", 0x40, 0x41},
    {"target", "4.7.20.1", "target_type:tag exception_table_index:u2", "catch_target", 0x42},
    {"target", "4.7.20.1", "target_type:tag offset:pc", "offset_target", 0x43, 0x46},
    {"target", "4.7.20.1", "target_type:tag offset:pc type_argument_index:u1", "type_argument_target", 0x47, 0x4B},
    {"range", "4.7.20.1", "start_pc:pc length:u2 index:u2"},
    {"step", "4.7.20.2", "type_path_kind:u1 type_argument_index:u1"},

    {"BootstrapMethods", "4.7.23", "num_bootstrap_methods:u2 bootstrap_methods:bootstrap_method[]"},
    {"bootstrap_method", "4.7.23",
     "bootstrap_method_ref:#MethodHandle num_bootstrap_arguments:u2 "
     "bootstrap_arguments:#Integer|Float|Long|Double|Class|String|MethodHandle|MethodType|Dynamic[]"},
    {"MethodParameters", "4.7.24", "parameters_count:u1 parameters:parameter[]"},
    {"parameter", "4.7.24", "name_index:#Utf8|0 access_flags:flags.parameter"},

    {"Module", "4.7.25",
     "module_name_index:#Module module_flags:flags.module module_version_index:#Utf8|0 requires_count:u2 "
     "requires:requires[] exports_count:u2 exports:exports[] opens_count:u2 opens:opens[] uses_count:u2 "
     "uses_index:#Class[] provides_count:u2 provides:provides[]"},
    {"requires", "4.7.25", "requires_index:#Module requires_flags:flags.requires requires_version_index:#Utf8|0"},
    {"exports", "4.7.25",
     "exports_index:#Package exports_flags:flags.package exports_to_count:u2 exports_to_index:#Module[]"},
    {"opens", "4.7.25", "opens_index:#Package opens_flags:flags.package opens_to_count:u2 opens_to_index:#Module[]"},
    {"provides", "4.7.25", "provides_index:#Class provides_with_count:u2 provides_with_index:#Class[]"},
    {"ModulePackages", "4.7.26", "package_count:u2 package_index:#Package[]"},
    {"ModuleMainClass", "4.7.27", "main_class_index:#Class"},

    {"NestHost", "4.7.28", "host_class_index:#Class"},
    {"NestMembers", "4.7.29", classList},
    {"Record", "4.7.30", "components_count:u2 components:record_component_info[]"},
    {"record_component_info", "4.7.30", NAMED ATTRIBUTES},
    {"PermittedSubclasses", "4.7.31", classList},
};

#undef ATTRIBUTES
#undef NAMED

struct Primitive {
    std::string_view type;
    Form form;
    u8 size;
};

constexpr Primitive primitives[] = {
    {"u1", Form::Number, 1},       {"u2", Form::Number, 2},           {"u4", Form::Number, 4},
    {"x4", Form::Hex, 4},          {"version", Form::Version, 2},     {"tag", Form::Tag, 1},
    {"kind", Form::HandleKind, 1}, {"bootstrap", Form::Bootstrap, 2}, {"pc", Form::Pc, 2},
    {"text", Form::Text, 0},       {"code", Form::Code, 0},           {"attribute", Form::Attribute, 0}};

// Takes the text up to the next separator off `rest`.
std::string_view takeWord(std::string_view& rest, char separator)
{
    const std::string_view word = rest.substr(0, rest.find(separator));
    rest.remove_prefix(std::min(rest.size(), word.size() + 1));
    return word;
}

class Grammar {
public:
    Grammar()
    {
        for (const Layout& layout : layouts)
            rules_.push_back({layout.name, layout.section, layout.variant, layout.first, layout.last});
        for (size_t position = 0; position < rules_.size(); ++position) {
            for (std::string_view rest = layouts[position].parts; !rest.empty();) {
                if (const std::string_view word = takeWord(rest, ' '); !word.empty())
                    rules_[position].parts.push_back(parsePart(word));
            }
            if (const char initial = rules_[position].name[0]; initial >= 'A' && initial <= 'Z')
                attributes.push_back(&rules_[position]);
        }
        root = parsePart("ClassFile:class_file");
    }

    Part root;
    std::vector<const Rule*> attributes;

private:
    std::span<const Rule> rulesNamed(std::string_view name) const
    {
        const auto first = std::ranges::find(rules_, name, &Rule::name);
        check(first != rules_.end(), "a layout names only layouts that there are");
        return {first, std::find_if(first, rules_.end(), [&](const Rule& rule) { return rule.name != name; })};
    }

    u32 parseTags(std::string_view names) const
    {
        const std::span<const Rule> constants = rulesNamed("pool");
        u32 tags = 0;
        while (!names.empty()) {
            const auto constant = std::ranges::find(constants, takeWord(names, '|'), &Rule::variant);
            tags |= 1U << (constant == constants.end() ? 0 : constant->first);
        }
        return tags;
    }

    Part parsePart(std::string_view type) const
    {
        Part part{.name = takeWord(type, ':'), .size = 2, .repeats = type.ends_with("[]")};
        type.remove_suffix(part.repeats ? 2 : 0);
        if (const auto* found = std::ranges::find(primitives, type, &Primitive::type); found != std::end(primitives)) {
            part.form = found->form;
            part.size = found->size;
        } else if (type.starts_with('#')) {
            part.form = Form::Index;
            part.tags = parseTags(type.substr(1));
        } else if (type.starts_with("flags.")) {
            part.form = Form::Flags;
            part.type = type.substr(type.find('.') + 1);
        } else {
            part.form = type == "pool" ? Form::Pool : type.ends_with("_info") ? Form::Member : Form::Record;
            part.rules = rulesNamed(type);
        }
        return part;
    }

    std::vector<Rule> rules_;
};

const Grammar& grammar()
{
    static const Grammar parsed;
    return parsed;
}

} // namespace

const Part& classFilePart()
{
    return grammar().root;
}

const Rule* attributeRule(std::string_view name)
{
    const auto found = std::ranges::find(grammar().attributes, name, &Rule::name);
    return found == grammar().attributes.end() ? nullptr : *found;
}

std::string_view flagNames(std::string_view type)
{
    constexpr std::pair<std::string_view, std::string_view> names[] = {
        {"class", "PUBLIC - - - FINAL SUPER - - - INTERFACE ABSTRACT - SYNTHETIC ANNOTATION ENUM MODULE"},
        {"inner", "PUBLIC PRIVATE PROTECTED STATIC FINAL - - - - INTERFACE ABSTRACT - SYNTHETIC ANNOTATION ENUM -"},
        {"field", "PUBLIC PRIVATE PROTECTED STATIC FINAL - VOLATILE TRANSIENT - - - - SYNTHETIC - ENUM -"},
        {"method", "PUBLIC PRIVATE PROTECTED STATIC FINAL SYNCHRONIZED BRIDGE VARARGS NATIVE - ABSTRACT STRICT "
                   "SYNTHETIC - - -"},
        {"parameter", "- - - - FINAL - - - - - - - SYNTHETIC - - MANDATED"},
        {"module", "- - - - - OPEN - - - - - - SYNTHETIC - - MANDATED"},
        {"requires", "- - - - - TRANSITIVE STATIC_PHASE - - - - - SYNTHETIC - - MANDATED"},
        {"package", "- - - - - - - - - - - - SYNTHETIC - - MANDATED"}};
    const auto* found = std::ranges::find(names, type, [](const auto& entry) { return entry.first; });
    check(found != std::end(names), "a layout names only flags that there are");
    return found->second;
}

} // namespace glass
