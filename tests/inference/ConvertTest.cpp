#include "dataset/SolarBenchmark.h"
#include "formats/Files.h"
#include "formats/Pickle.h"
#include "formats/TorchFile.h"
#include "formats/ZipArchive.h"
#include "inference/AuthorsCheckpoint.h"
#include "inference/ModelLibrary.h"
#include "methods/flow/Refinement.h"
#include "networks/SolarUNet.h"
#include "support/Tensors.h"

using namespace solarflow;

namespace {

using namespace std::string_literals;

// Pieces of pickles, in protocol 2 as torch.save() writes it.

template <typename Number>
std::string bytesOf(Number number)
{
    return {reinterpret_cast<const char*>(&number), sizeof number};
}

std::string word(const std::string& text)
{
    return "X" + bytesOf(uint32_t(text.size())) + text;
}

std::string pickled(const Json& value)
{
    if (value.is_string()) // One with a line break is a pickle already.
        return value.get<std::string>().contains('\n') ? value.get<std::string>() : word(value);
    if (value.is_number_integer())
        return "J" + bytesOf(value.get<int32_t>());
    if (value.is_number())
        return "G" + bytesOf(__builtin_bswap64(std::bit_cast<uint64_t>(value.get<double>())));
    std::string items;
    for (const auto& [key, item] : value.items())
        items += (value.is_object() ? word(key) : "") + pickled(item);
    return value.is_object() ? "ccollections\nOrderedDict\n)R(" + items + "u}b" : "(" + items + "t";
}

std::string call(const std::string& module, const std::string& name, const Json& arguments)
{
    return "c" + module + "\n" + name + "\n" + pickled(arguments) + "R";
}

/// A checkpoint in the authors' layout, whose refiner is wider than its generator.
struct Fixture
{
    Fixture()
    {
        const auto weightsOf = [this](const SolarUNet& network) {
            Json weights;
            for (const auto& [name, parameter] : namedParameters(network)) {
                // Stored transposed, so that the strides matter.
                const Tensor stored = parameter.detach().transpose(0, -1).contiguous();
                const std::string key = std::to_string(members.size());
                members["best/data/" + key] =
                    "skip" +
                    std::string(static_cast<const char*>(stored.data_ptr()), stored.nbytes());
                const std::string storage =
                    pickled({"storage", "ctorch\nFloatStorage\n", key, "cuda:0", stored.numel()}) +
                    "Q";
                weights[name] = call("torch._utils", "_rebuild_tensor_v2",
                                     {storage, 1, parameter.sizes().vec(),
                                      stored.transpose(0, -1).strides().vec(), 0, Json::object()});
            }
            return weights;
        };
        content = {{"flow_model", weightsOf(generator)},
                   {"refiner_model", weightsOf(refiner)},
                   {"args",
                    {{"out_dir", call("pathlib", "WindowsPath", {"C:", "runs"})},
                     {"base_channels", 16},
                     {"channel_multipliers", {1, 2}},
                     {"res_blocks", 2},
                     {"refiner_base_channels", 32},
                     {"refiner_channel_multipliers", {1}},
                     {"refiner_res_blocks", 1},
                     {"flowmatch_sample_steps", 3},
                     {"flowmatch_solver", "euler"},
                     {"refinement_steps", 2},
                     {"refine_strength", 1.0},
                     {"sigma_max", 0.35},
                     {"sigma_min", 0.01}}},
                   {"stats",
                    {{"x_mean", {0.5, 400}},
                     {"x_std", {0.3, 250}},
                     {"residual_mean", -8.0},
                     {"residual_std", 160.0}}},
                   {"metadata", {{"x_channels", Json::array({"vis047", "era_ssrd"})}}}};
    }

    void write(const fs::path& path)
    {
        members["best/data.pkl"] = "\x80\x02" + pickled(content) + ".";
        writeZip(path, members);
    }

    SolarUNet generator{3, 1, {16, 32}, 2};
    SolarUNet refiner{4, 1, {32}, 1};
    std::map<std::string, std::string> members;
    Json content;
};

Model convert(const fs::path& path)
{
    return convertAuthorsCheckpoint(openTorchFile(path), solarDescription(), Device());
}

/// The model's levels from a given noise, by its own networks, settings and equations.
Tensor levelsOf(const Model& model, const Tensor& conditions, const Tensor& noise)
{
    const torch::NoGradGuard noGradients;
    const Settings& settings = model.card().settings;
    const auto networks = model.method().named_children();
    const VelocityField velocity =
        dynamic_cast<Generator&>(*networks["generator"]).bind(conditions, settings).velocity;
    std::vector levels{
        integrate(velocity, noise, settings.integer("flow_steps"), settings.choice("solver"))};
    refine(dynamic_cast<Refiner&>(*networks["refiner"]).bind(conditions, {}, settings),
           Tensor(levels[0]), settings, [&](const Tensor& level) { levels.push_back(level); });
    return at::cat(levels, 1);
}

} // namespace

class ConvertTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void convertsWithoutRunningAnything()
    {
        const Scratch scratch;
        Fixture fixture;
        fixture.content["hook"] = call("os", "system", {"touch " + (scratch / "ran").string()});
        fixture.write(scratch / "best.pt");
        QCOMPARE(runProgram("solarflow", {"convert", "best.pt", "--out", "best.safetensors"},
                            scratch.path())
                     .errors,
                 "");
        QCOMPARE(scratch.entries(), (QStringList{"best.pt", "best.safetensors"}));

        const Model model = openModel(scratch / "best.safetensors", Device());
        const ModelCard& card = model.card();
        QCOMPARE(card.pairing, Pairing::Paper);
        QCOMPARE(card.settings.choice("gaps"), "zero");
        QCOMPARE(card.channels[1].quantity.name, "era_ssrd");
        QCOMPARE(card.channels[1].moments.deviation, 250);
        QCOMPARE(card.residual.mean, -8);

        const torch::NoGradGuard noGradients;
        const Tensor x = seededNoise(1).normal(torch::empty({1, 2, 8, 12}));
        const Tensor noise = seededNoise(1, 1).normal(torch::empty({1, 1, 8, 12}));
        std::vector expected{noise};
        for (const float label : {0.F, 333.F, 666.F})
            expected[0] =
                expected[0] +
                fixture.generator.forward(at::cat({expected[0], x}, 1), torch::tensor({label})) / 3;
        for (const float label : {0.F, 999.F})
            expected.push_back(fixture.refiner.forward(
                at::cat({expected.back(), x, expected[0]}, 1), torch::tensor({label})));
        QCOMPARE_LE(largestDifference(levelsOf(model, x, noise), at::cat(expected, 1)), 1e-4);
    }

    void reproducesLevelsThatPyTorchComputed()
    {
        const fs::path checkpoint = qEnvironmentVariable("SOLARFLOW_PEER_CHECKPOINT").toStdString();
        if (checkpoint.empty())
            QSKIP("SOLARFLOW_PEER_CHECKPOINT is not set");
        const auto array = [&](const std::string& name) {
            return asTensor(npyField(readZipMember(fs::path(checkpoint).replace_extension(".npz"),
                                                   name + ".npy", 1U << 24U)));
        };
        const Tensor levels =
            levelsOf(convert(checkpoint), array("normalised_input"), array("noise"));
        QCOMPARE(levels.size(1), 9);
        qInfo("Levels differ by at most %g", largestDifference(levels, array("normalised_levels")));
        QCOMPARE_LE(largestDifference(levels, array("normalised_levels")), 1e-4);
    }

    void namesACheckpointThatCannotBeUsed()
    {
        const Scratch scratch;
        const fs::path path = scratch / "best.pt";
        const auto failureWith = [&](const std::function<void(Fixture&)>& change) {
            Fixture fixture;
            change(fixture);
            fixture.write(path);
            return errorOf([&] { convert(path); });
        };
        VERIFY_CONTAINS(failureWith([](Fixture& f) { f.content.erase("stats"); }),
                        "best.pt is not laid out");
        VERIFY_CONTAINS(failureWith([](Fixture& f) { f.content["args"]["base_channels"] = 32; }),
                        "no usable weights");
        VERIFY_CONTAINS(failureWith([](Fixture& f) { f.content["args"]["res_blocks"] = 1; }),
                        "weight arrays");
        VERIFY_CONTAINS(
            failureWith([](Fixture& f) { f.content["metadata"]["x_channels"][0] = "ndvi"; }),
            "channel ndvi");
        VERIFY_CONTAINS(failureWith([](Fixture& f) { f.members["best/data/3"].pop_back(); }),
                        "best.pt is damaged");
        cutInHalf(path);
        VERIFY_CONTAINS(errorOf([&] { convert(path); }), "best.pt is cut off");
    }

    void pickleReaderRefusesCutsCyclesAndBombs()
    {
        const std::string whole = "\x80\x02}q\x00("s + word("a") +
                                  "]q\x01(K\x07\x8a\x01\xfeN\x88"
                                  "e" +
                                  word("b") + "h\x01u.";
        QCOMPARE(readPickle(whole).value().dump(),
                 R"({"a":[7,-2,null,true],"b":[7,-2,null,true]})");
        for (size_t size = 0; size < whole.size(); ++size)
            QVERIFY(!readPickle(whole.substr(0, size)));
        QVERIFY(!readPickle("]q\x00h\x00"
                            "a."s));
        std::string bomb = "K\x01";
        for (int i = 0; i < 14; ++i)
            bomb += "q\x01(h\x01h\x01h\x01h\x01h\x01h\x01h\x01h\x01t";
        QVERIFY(!readPickle(bomb + "."));

        Random random(4);
        int readable = 0;
        for (int trial = 0; trial < 3000; ++trial) {
            std::string changed = whole;
            changed[random.below(changed.size())] = char(random.below(256));
            readable += readPickle(changed).has_value();
        }
        QVERIFY(readable > 0 && readable < 3000);
    }
};

QTEST_GUILESS_MAIN(ConvertTest)
#include "ConvertTest.moc"
