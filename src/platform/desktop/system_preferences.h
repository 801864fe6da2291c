#pragma once

namespace desktop {

// Whether animations are switched off in the settings file of GTK or of KDE.
bool system_prefers_reduced_motion();

}  // namespace desktop
