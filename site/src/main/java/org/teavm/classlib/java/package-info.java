/**
 * The classes of the JDK that TeaVM lacks, with only what Foothold and its libraries use. TeaVM finds each by this
 * package and a T before its name. Threads take turns there, and only when one waits, so nothing here needs to be atomic.
 */
package org.teavm.classlib.java;
