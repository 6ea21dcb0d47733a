// The release number. The package and the manual page take it from `sealed --version`.
#pragma once

#define RELEASE "1.0.0"
