// RapidCheck inside QtTest.
#pragma once

#include <QTest>
#include <rapidcheck.h>

// Fails the test, after RapidCheck has printed the smallest case that it found.
#define VERIFY_PROPERTY(...) QVERIFY(rc::check(__VA_ARGS__))
