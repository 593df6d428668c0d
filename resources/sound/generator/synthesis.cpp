#include "game/engine/core/random.h"
#include "resources/sound/generator/recipe.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <numeric>
#include <span>

namespace fracas {
namespace {

using Signal = std::vector<double>;

constexpr double tau = 2 * std::numbers::pi;

std::size_t samplesIn(double seconds)
{
    return std::lround(seconds * effectRate);
}

double fromDecibels(double decibels)
{
    return std::pow(10, decibels / 20);
}

double peakOf(const Signal& signal)
{
    return std::accumulate(signal.begin(), signal.end(), 1e-12,
                           [](double peak, double sample) { return std::max(peak, std::abs(sample)); });
}

double energyOf(std::span<const double> signal)
{
    return std::inner_product(signal.begin(), signal.end(), signal.begin(), 0.0);
}

// Brings the peak to 1; drive pushes the rest up towards it, which adds grit and density.
void saturate(Signal& signal, double drive)
{
    const double peak = peakOf(signal);
    for (double& sample : signal)
        sample = drive > 0 ? std::tanh(drive * sample / peak) / std::tanh(drive) : sample / peak;
}

double sweepAt(Sweep sweep, double glide, double seconds)
{
    return sweep.from == sweep.to ? sweep.to
                                  : sweep.to * std::pow(sweep.from / sweep.to, std::exp(-seconds / glide));
}

enum class Pass : std::uint8_t { Low, Band, High };

// A state-variable filter in its trapezoidal form, which stays stable while the cut-off moves.
void filter(Signal& signal, Pass pass, Sweep cutoff, double glide = 1, double q = 0.7)
{
    if (cutoff.from == 0)
        return;
    double bandState = 0;
    double lowState = 0;
    for (std::size_t i = 0; i < signal.size(); ++i) {
        const double g = std::tan(tau / 2 * sweepAt(cutoff, glide, double(i) / effectRate) / effectRate);
        const double high = (signal[i] - (g + 1 / q) * bandState - lowState) / (1 + g * (g + 1 / q));
        const double band = g * high + bandState;
        const double low = g * band + lowState;
        bandState = band + g * high;
        lowState = low + g * band;
        signal[i] = pass == Pass::Low ? low : pass == Pass::Band ? band : high;
    }
}

void speak(Signal& signal, const Layer& layer)
{
    if (layer.vowel[0].from == 0)
        return;
    constexpr double sharpness = 6;
    // Neighbours are added with opposite signs, or they would cancel each other between their peaks.
    constexpr std::array weights{1.0, -1.0, 0.6};
    Signal sum(signal.size());
    for (std::size_t i = 0; i < weights.size(); ++i) {
        Signal band = signal;
        filter(band, Pass::Band, {layer.vowel[i].from * layer.throat, layer.vowel[i].to * layer.throat},
               layer.glide, sharpness);
        for (std::size_t j = 0; j < sum.size(); ++j)
            sum[j] += weights[i] * band[j];
    }
    signal = sum;
}

// The pitch rises and comes back while the layer is loud enough to be followed.
double archAt(const Layer& layer, double seconds)
{
    const double part = seconds / (layer.attack + layer.hold + layer.decay / 3);
    return layer.arch == 0 || part >= 1 ? 1 : std::exp2(layer.arch / 12 * std::sin(tau / 2 * part));
}

// The jump is rounded over two samples, or its harmonics would fold back as whistles.
double saw(double cycles, double step)
{
    const double phase = cycles - std::floor(cycles);
    const double afterJump = std::max(0.0, 1 - phase / step);
    const double beforeJump = std::max(0.0, 1 - (1 - phase) / step);
    return 2 * phase - 1 + afterJump * afterJump - beforeJump * beforeJump;
}

// Something struck: the higher a partial, the weaker it is and the sooner it dies.
double struck(std::span<const double> ratios, double cycles, double step, double age)
{
    double sum = 0;
    for (const double ratio : ratios) {
        if (ratio * step < 0.48)
            sum += std::sin(tau * ratio * cycles) * std::exp(-2 * age * (ratio - 1)) / ratio;
    }
    return sum;
}

double waveAt(Wave wave, double cycles, double step, double age, Random& random)
{
    constexpr std::array plate{1.0, 1.47, 2.09, 2.56, 3.39, 4.18, 5.43, 6.79};
    constexpr std::array bar{1.0, 2.005, 3.0, 4.02, 6.01};
    switch (wave) {
    case Wave::Sine:
        return std::sin(tau * cycles);
    case Wave::Triangle:
        return std::asin(std::sin(tau * cycles));
    case Wave::Saw:
        return saw(cycles + 0.5, step);
    case Wave::Square:
        return saw(cycles, step) - saw(cycles + 0.5, step);
    case Wave::Noise:
    case Wave::Rumble:
        return 2 * random.unit() - 1;
    case Wave::Crackle:
        return random.unit() < step ? std::pow(2 * random.unit() - 1, 3) : 0;
    case Wave::Metal:
        return struck(plate, cycles, step, age);
    case Wave::Chime:
        return struck(bar, cycles, step, age);
    }
    return 0;
}

// Oscillator, filters and tremolo. Noise repeats after the period.
Signal rawLayer(const Layer& layer, std::size_t size, std::size_t period, Seed seed)
{
    Signal signal(size);
    Random random;
    double cycles = 0;
    for (std::size_t i = 0; i < size; ++i) {
        if (i % period == 0)
            random = Random(seed);
        const double seconds = double(i) / effectRate;
        const double vibrato = 1 + layer.vibrato.depth * std::sin(tau * layer.vibrato.rate * seconds);
        const double pitch = sweepAt(layer.pitch, layer.glide, seconds) * archAt(layer, seconds) * vibrato;
        const double step = std::max(1e-6, pitch / effectRate);
        signal[i] = waveAt(layer.wave, cycles, step, layer.decay > 0 ? seconds / layer.decay : 0, random);
        cycles += step;
    }
    if (layer.wave == Wave::Rumble) { // brown noise: 6 dB less for each octave
        std::partial_sum(signal.begin(), signal.end(), signal.begin(),
                         [](double sum, double sample) { return 0.985 * sum + sample; });
    }
    speak(signal, layer);
    filter(signal, Pass::Low, layer.lowpass, layer.glide, layer.q);
    filter(signal, Pass::Band, layer.bandpass, layer.glide, layer.q);
    filter(signal, Pass::High, layer.highpass, layer.glide);
    for (std::size_t i = 0; i < size; ++i)
        signal[i] *= 1 - layer.tremolo.depth * (1 - std::cos(tau * layer.tremolo.rate * i / effectRate)) / 2;
    return signal;
}

Signal strike(const Layer& layer, Seed seed)
{
    const std::size_t size = samplesIn(layer.attack + layer.hold + layer.decay);
    Signal signal = rawLayer(layer, size, size, seed);
    saturate(signal, layer.drive);
    for (std::size_t i = 0; i < size; ++i) {
        const double seconds = double(i) / effectRate;
        const double decayed = std::max(0.0, seconds - layer.attack - layer.hold) / layer.decay;
        signal[i] *= std::min(1.0, seconds / layer.attack) * (fromDecibels(-60 * decayed) - 0.001);
    }
    saturate(signal, 0);
    return signal;
}

// With whole cycles in the loop, and a lap run first to settle the filters, its end joins its start.
Signal steady(Layer layer, double loopSeconds, Seed seed)
{
    for (double* rate : {&layer.pitch.to, &layer.vibrato.rate, &layer.tremolo.rate})
        *rate = std::round(*rate * loopSeconds) / loopSeconds;
    for (Sweep* sweep : {&layer.pitch, &layer.lowpass, &layer.bandpass, &layer.highpass})
        sweep->from = sweep->to;
    for (Sweep& formant : layer.vowel)
        formant.from = formant.to;
    const std::size_t size = samplesIn(loopSeconds);
    Signal signal = rawLayer(layer, 2 * size, size, seed);
    signal.erase(signal.begin(), signal.begin() + size);
    saturate(signal, layer.drive);
    return signal;
}

void addLayer(Signal& sum, const Layer& layer, double loopSeconds, Random& random)
{
    const auto scatter = [&] { return layer.scatter * (2 * random.unit() - 1); };
    for (int i = 0; i < layer.repeat; ++i) {
        Layer one = layer;
        const double note = layer.notes.empty() ? 1 : layer.notes[i % layer.notes.size()] / layer.pitch.to;
        const double shift = note * std::exp2(scatter());
        one.pitch = {layer.pitch.from * shift, layer.pitch.to * shift};
        const double gain = fromDecibels(layer.gain - layer.fall * i - 9 * std::abs(scatter()));
        const std::size_t start = samplesIn(layer.at + layer.every * (i + std::abs(scatter())));
        const Signal signal =
            layer.decay > 0 ? strike(one, random.next()) : steady(one, loopSeconds, random.next());
        sum.resize(loopSeconds > 0 ? samplesIn(loopSeconds) : std::max(sum.size(), start + signal.size()));
        for (std::size_t j = 0; j < signal.size(); ++j)
            sum[(start + j) % sum.size()] += gain * signal[j];
    }
}

// Schroeder's reverberator: damped echoes side by side, then all-pass filters that blur them.
void addRoom(Signal& signal, double gain, double decay)
{
    Signal wet(signal.size());
    for (const std::size_t delay : {743, 877, 1009, 1163, 1319, 1493, 1721, 1951}) {
        const double feedback = fromDecibels(-60.0 * delay / effectRate / decay);
        Signal echo(signal.size());
        for (std::size_t i = delay; i < signal.size(); ++i) {
            echo[i] = 0.35 * echo[i - 1] + 0.65 * feedback * (signal[i - delay] + echo[i - delay]);
            wet[i] += echo[i];
        }
    }
    for (const std::size_t delay : {347, 113, 37}) {
        const Signal input = wet;
        for (std::size_t i = 0; i < wet.size(); ++i)
            wet[i] = -0.6 * input[i] + (i >= delay ? input[i - delay] + 0.6 * wet[i - delay] : 0);
    }
    filter(wet, Pass::High, {140, 140});
    const double scale = fromDecibels(gain) * std::sqrt(energyOf(signal) / (energyOf(wet) + 1e-12));
    for (std::size_t i = 0; i < signal.size(); ++i)
        signal[i] += scale * wet[i];
}

// The RMS of the loudest tenth of a second, without the deep bass that ears and small speakers miss.
double loudness(Signal signal)
{
    const std::size_t window = samplesIn(0.1);
    signal.resize(signal.size() + window);
    filter(signal, Pass::High, {100, 100}, 1, 0.5);
    double most = 0;
    for (std::size_t start = 0; start + window <= signal.size(); start += window / 10)
        most = std::max(most, energyOf(std::span(signal).subspan(start, window)));
    return std::sqrt(most / window);
}

void setLevel(Signal& signal, double level)
{
    constexpr double knee = 0.6;
    constexpr double room = 0.33;
    const double gain = fromDecibels(level) / (loudness(signal) + 1e-12);
    for (double& sample : signal) {
        sample *= gain;
        if (std::abs(sample) > knee)
            sample = std::copysign(knee + room * std::tanh((std::abs(sample) - knee) / room), sample);
    }
}

// The faint end of a tail would cost bytes and hold a voice.
void trimTail(Signal& signal)
{
    const double faint = peakOf(signal) * fromDecibels(-50);
    while (!signal.empty() && std::abs(signal.back()) < faint)
        signal.pop_back();
    const std::size_t fade = signal.size() / 6;
    for (std::size_t i = 0; i < fade; ++i)
        signal[signal.size() - 1 - i] *= double(i) / fade;
}

} // namespace

std::vector<double> synthesise(const Recipe& recipe)
{
    Signal signal;
    for (std::size_t i = 0; i < recipe.layers.size(); ++i) {
        Random random(i + 1); // its own, so that editing one layer leaves the others as they sounded
        addLayer(signal, recipe.layers[i], recipe.loopSeconds, random);
    }
    if (energyOf(signal) == 0)
        return {};
    saturate(signal, recipe.drive);

    // A loop runs a lap first, so that the filters and the room carry its end into its start.
    const bool loops = recipe.loopSeconds > 0;
    const Signal extra = loops ? signal : Signal(samplesIn(recipe.roomDecay + 0.05));
    signal.insert(signal.end(), extra.begin(), extra.end());
    if (recipe.roomDecay > 0)
        addRoom(signal, recipe.roomGain, recipe.roomDecay);
    filter(signal, Pass::High, {30, 30});
    if (loops)
        signal.erase(signal.begin(), signal.begin() + std::ssize(extra));
    else
        trimTail(signal);
    setLevel(signal, recipe.level);
    return signal;
}

} // namespace fracas
