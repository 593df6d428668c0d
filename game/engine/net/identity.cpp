#include "game/engine/net/identity.h"

#include "game/engine/net/qt_bytes.h"

#include <QDir>
#include <QMessageAuthenticationCode>
#include <QRandomGenerator>
#include <QSaveFile>
#include <QStandardPaths>

namespace fracas {
namespace {

constexpr int kMaxCopies = 64;

Digest toDigest(const QByteArray& bytes)
{
    Digest digest{};
    std::ranges::copy(viewOf(bytes).first(digest.size()), digest.begin());
    return digest;
}

} // namespace

// Each running copy locks one numbered file. Where none can be written, the secret lasts for this run only.
Identity::Identity() : m_secret(randomDigest())
{
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
                      "/fracas/identities");
    folder.mkpath(".");
    for (int number = 1; number <= kMaxCopies; ++number) {
        const QString path = folder.filePath(QString::number(number));
        m_lock = std::make_unique<QLockFile>(path + ".lock");
        m_lock->setStaleLockTime(0); // stale only when its process is gone
        if (!m_lock->tryLock())
            continue;
        if (QFile file(path); file.open(QIODevice::ReadOnly) && file.size() == std::ssize(m_secret)) {
            m_secret = toDigest(file.readAll());
        } else if (QSaveFile saved(path); saved.open(QIODevice::WriteOnly)) {
            saved.setPermissions(QFile::ReadOwner | QFile::WriteOwner);
            saved.write(toByteArray(m_secret));
            saved.commit();
        }
        return;
    }
}

Digest randomDigest()
{
    std::array<quint32, sizeof(Digest) / sizeof(quint32)> words{};
    QRandomGenerator::system()->fillRange(words.data(), std::ssize(words));
    return std::bit_cast<Digest>(words);
}

Digest sign(const QByteArray& key, const Digest& message)
{
    return toDigest(QMessageAuthenticationCode::hash(toByteArray(message), key, QCryptographicHash::Sha256));
}

Digest passwordProof(const QString& password, const Digest& nonce)
{
    // Keyboards differ in whether an accent is a character of its own.
    return sign(password.normalized(QString::NormalizationForm_C).toUtf8(), nonce);
}

} // namespace fracas
