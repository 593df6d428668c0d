// Builds shader programs.
#pragma once

#include "game/engine/core/result.h"

#include <QCoreApplication>
#include <QOpenGLShaderProgram>

namespace fracas {

// The sources leave out the line that names the version.
inline Result<> buildProgram(QOpenGLShaderProgram& program, const QByteArray& vertex,
                             const QByteArray& fragment)
{
    const QByteArray version = "#version 330 core\n";
    if (program.addShaderFromSourceCode(QOpenGLShader::Vertex, version + vertex) &&
        program.addShaderFromSourceCode(QOpenGLShader::Fragment, version + fragment) && program.link())
        return {};
    return failure(QCoreApplication::translate("Renderer", "The graphics driver refused a shader: %1")
                       .arg(program.log())
                       .toStdString());
}

} // namespace fracas
